//! `selfsame web`.

use crate::cli::{Context, Outcome, Status, numbers};
use crate::playground::Server;
use crate::say::playground::{PORT, STOP_WITH_CTRL_C};

/// Always the same, because a browser keeps a saved game per port.
const USUAL_PORT: &str = "11729";

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    port: Option<String>,
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let port = self.port.as_deref().unwrap_or(USUAL_PORT);
        let port = numbers::u64_within(PORT, port, 0..=u16::MAX.into())? as u16;
        let server = Server::bind(port)?;
        let url = server.url();
        context.print(&format!("{url}\n"))?;
        context.remark(STOP_WITH_CTRL_C.get(context.lang));
        if !self.no_open {
            // Some openers return only when the browser closes. If none works, the URL is printed.
            std::thread::spawn(move || drop(open::that(url)));
        }
        server.run(context.lang)?;
        Ok(Status::Done)
    }
}
