//! Only Linux has `tee(2)`. Elsewhere there is never a [`Tee`], and blocks are plainly written.

use std::fs::File;
use std::io;
use std::rc::Rc;

pub(crate) enum Tee {}

impl Tee {
    pub fn new(_: &File) -> Option<Tee> {
        None
    }

    pub fn suits(&self, _: &[u8]) -> bool {
        match *self {}
    }

    pub fn send(&mut self, _: &Rc<[u8]>, _: &File) -> io::Result<usize> {
        match *self {}
    }
}
