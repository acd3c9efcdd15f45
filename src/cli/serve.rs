//! `serve`.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};

use clap::ArgMatches;

use super::{fonts, terminal};
use crate::base::{Error, Result};
use crate::web;

/// A browser keeps the form's contents by port, so the usual one is tried first.
const USUAL_PORT: u16 = 8642;

pub(super) fn serve(args: &ArgMatches) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.get_one::<u16>("port") {
        Some(&port) => bind(port).map_err(|cause| unusable(port, &cause))?,
        None => (USUAL_PORT..USUAL_PORT + 10)
            .find_map(|port| bind(port).ok())
            .map_or_else(|| bind(0), Ok)
            .map_err(|cause| unusable(USUAL_PORT, &cause))?,
    };
    let stopped = |cause: io::Error| Error::failure(format!("the server stopped: {cause}"));
    let url = format!("http://{}/", listener.local_addr().map_err(stopped)?);
    terminal::print(&format!("{url}\n"))?;
    terminal::say("The page is for this computer alone. Press Ctrl-C to stop it.");
    if !args.get_flag("no-open") && open::that_detached(&url).is_err() {
        terminal::say("Open that address in your browser.");
    }
    web::serve(listener, fonts::installed()).map_err(stopped)
}

fn unusable(port: u16, cause: &io::Error) -> Error {
    let cause = if cause.kind() == ErrorKind::AddrInUse { "another program has it".into() } else { cause.to_string() };
    Error::failure(format!("cannot use port {port}: {cause}")).with_hint("leave `--port` out to get a free one")
}
