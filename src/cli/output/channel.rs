//! The [`Sink`] behind every command: a buffer, and the fastest way out that there is.

use std::fs::File;
use std::io::{self, BufWriter, Stdout, Write};
use std::rc::Rc;

use anstream::AutoStream;

use crate::cli::progress::Progress;
use crate::sink::Sink;
use crate::system::Tee;

/// Smaller than a block of moves, which then goes out without being copied here first.
const BUFFER_BYTES: usize = 64 << 10;

pub(super) enum Channel {
    /// Through the standard library, which speaks to a Windows console in its own encoding.
    Terminal(AutoStream<Stdout>),
    File(FileChannel),
}

pub(super) struct FileChannel {
    file: File,
    written: u64,
    progress: Option<Progress>,
    tee: Option<Tee>,
}

impl Channel {
    pub fn terminal() -> Channel {
        Channel::Terminal(AutoStream::always(io::stdout()))
    }

    pub fn file(file: File, progress: Option<Progress>) -> Channel {
        Channel::File(FileChannel { file, written: 0, progress, tee: None })
    }

    /// Has `body` write to this channel, and sees the last byte out.
    pub fn carry(self, body: impl FnOnce(&mut dyn Sink) -> io::Result<()>) -> io::Result<()> {
        let mut sink = BufWriter::with_capacity(BUFFER_BYTES, self);
        body(&mut sink)?;
        sink.flush()
    }
}

impl FileChannel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Set up once the output has proved long, so that a short one does not pay for it.
        let threshold = BUFFER_BYTES as u64 / 2;
        let was_short = self.written < threshold;
        let length = self.file.write(bytes)?;
        self.written += length as u64;
        if was_short && self.written >= threshold {
            self.tee = Tee::new(&self.file);
        }
        if let Some(progress) = &mut self.progress {
            progress.set(self.written);
        }
        Ok(length)
    }
}

impl Write for Channel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Channel::Terminal(terminal) => terminal.write(bytes),
            Channel::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Channel::Terminal(terminal) => terminal.flush(),
            Channel::File(_) => Ok(()),
        }
    }
}

impl Sink for BufWriter<Channel> {
    fn write_repeated(&mut self, block: &Rc<[u8]>) -> io::Result<()> {
        let mut sent = 0;
        if matches!(self.get_ref(), Channel::File(FileChannel { tee: Some(tee), .. }) if tee.suits(block))
        {
            self.flush()?;
            if let Channel::File(FileChannel { tee: Some(tee), file, .. }) = self.get_mut() {
                sent = tee.send(block, file)?;
            }
        }
        self.write_all(&block[sent..])
    }
}
