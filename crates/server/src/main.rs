//! `fourfold-server`: the browser app, and rooms. Their rules are the core's `play::room`.

mod app;
mod failure;
mod guard;
mod listen;
mod push;
mod report;
mod rooms;
mod routes;
mod store;
mod tokens;
mod wording;
mod work;

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use etcetera::BaseStrategy;
use fourfold_words::{list, msg};
use tokio::net::TcpListener;

use guard::Guard;
use rooms::Rooms;
use routes::Server;

/// Under load, the system's allocator would take a tenth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PORT: u16 = 4173;

/// Serves Fourfold, with rooms for races, duels, a class and homework
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to listen; port 0 takes any that is free [default: 127.0.0.1:4173]
    #[arg(long, value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// Listen to the classroom's network, and print its address and a QR code
    #[arg(long)]
    lan: bool,
    /// The folder for the rooms' database [default: fourfold, in the platform's folder for data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Take each visitor's address from X-Forwarded-For, which your proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Start every room's code with this, so that a proxy can tell which server has it
    #[arg(long, value_name = "LETTER", value_parser = tokens::read_prefix)]
    prefix: Option<char>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = serve(Options::parse()).await;
    log(msg!("serve-error", cause = error.to_string()));
    ExitCode::from(2)
}

/// A line on standard error. It never holds a token, a code or a name.
fn log(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

async fn serve(options: Options) -> Result<std::convert::Infallible, Box<dyn Error>> {
    // Past a quota on file size a write must fail, as it does on a full disk, and not end us.
    #[cfg(unix)]
    let _quota = {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::from_raw(signal_hook::consts::SIGXFSZ))?
    };
    let data = match options.data {
        Some(data) => data,
        None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("fourfold"),
    };
    let folder = data.display().to_string();
    let rooms = Rooms::open(&data, options.prefix).await;
    let rooms = rooms.map_err(|error| {
        msg!("serve-bad-folder", folder = &folder, cause = error.to_string()).to_string()
    })?;
    let anywhere = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let wanted = options.listen.unwrap_or((anywhere, PORT).into());
    let listener = TcpListener::bind(wanted).await;
    let listener = listener.map_err(|error| {
        msg!("serve-bad-address", address = wanted.to_string(), cause = error.to_string())
            .to_string()
    })?;

    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(network_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    let url = format!("http://{address}");
    let is_private = address.ip().is_loopback() && options.listen.is_none() && !options.lan;
    let lines = [
        Some(msg!("serve-greeting", url = &url, folder)),
        Some(if app::is_embedded() { msg!("serve-open") } else { msg!("serve-no-app") }),
        is_private.then(|| msg!("serve-private")),
    ];
    let mut greeting = format!("{}\n", list!("list-lines", lines.into_iter().flatten()));
    if options.lan {
        greeting += &format!("{}\n", fast_qr::QRBuilder::new(url.as_str()).build()?.to_str());
    }
    // Whoever started us may have read the first line and gone.
    let _ = io::stdout().write_all(greeting.as_bytes());

    let public = options.lan.then_some(url);
    let server = Arc::new(Server {
        rooms,
        guard: Guard::new(options.behind_proxy),
        queues: Default::default(),
        public,
    });
    tokio::spawn(rooms::tidy_for_ever(Arc::clone(&server.rooms)));
    Ok(listen::serve(listener, routes::router(server)).await)
}

/// This machine's address on its local network. Home and school networks come before the ranges
/// that containers use.
fn network_address() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|card| match card.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] == 172)).map(IpAddr::V4)
}
