//! `fourfold-server`: the browser app, and rooms. Their rules are the core's `play::room`.

mod admin;
mod app;
mod compression;
mod console;
mod csp;
mod failure;
mod folder;
mod guard;
mod listen;
mod network;
mod push;
mod report;
mod rooms;
mod routes;
mod signals;
mod store;
mod tokens;
mod wording;
mod work;

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use fourfold_words::{list, msg};
use tokio::net::TcpListener;

use app::App;
use console::say;
use guard::Guard;
use rooms::Rooms;
use routes::Server;

/// Under load, the system's allocator would take a tenth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 4173);

/// Serves Fourfold, with rooms for races, duels, a class and homework
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to listen; port 0 takes any that is free [default: 127.0.0.1:4173]
    #[arg(long, value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// Listen to the classroom's network, and print its addresses and a QR code; --listen picks one
    #[arg(long)]
    lan: bool,
    /// The folder for the rooms' database [default: fourfold, in the platform's folder for data]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// Take each visitor's address from X-Forwarded-For, which your proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Start every room's code with this, so that a proxy can tell which server has it
    #[arg(long, value_name = "LETTER", value_parser = tokens::read_prefix)]
    prefix: Option<char>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the rooms, whether or not the server is running
    Rooms {
        /// Print a new link for this room's host instead; any other link still works
        #[arg(long, value_name = "CODE")]
        host_link: Option<String>,
    },
}

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    log(say(msg!("serve-error", cause = error.to_string())));
    ExitCode::from(2)
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let data = options.data.clone().map_or_else(folder::default, Ok)?;
    if let Some(Command::Rooms { host_link }) = &options.command {
        let text = match host_link {
            Some(code) => admin::host_link(&data, code),
            None => admin::list(&data),
        };
        print(&text.map_err(|error| bad_folder(&data, &*error))?);
        return Ok(());
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(options, &data));
    // Dropping it would wait for any deal or hint, which nobody is left to hear.
    runtime.shutdown_background();
    served
}

fn bad_folder(data: &Path, cause: &dyn Error) -> String {
    let folder = data.display().to_string();
    say(msg!("serve-bad-folder", folder, cause = cause.to_string()))
}

/// Whoever started us may have read the first line and gone.
fn print(text: &str) {
    let _ = io::stdout().write_all(text.as_bytes());
}

/// A line on standard error. It never holds a token, a code or a name.
fn log(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

async fn serve(options: Options, data: &Path) -> Result<(), Box<dyn Error>> {
    let stop = signals::catch()?;
    let rooms = Rooms::open(data, options.prefix).await;
    let rooms = rooms.map_err(|error| bad_folder(data, &*error))?;
    let anywhere = (Ipv4Addr::UNSPECIFIED, DEFAULT_ADDRESS.port()).into();
    let wanted = options.listen.unwrap_or(if options.lan { anywhere } else { DEFAULT_ADDRESS });
    let listener = TcpListener::bind(wanted).await;
    let listener = listener.map_err(|error| {
        say(msg!("serve-bad-address", address = wanted.to_string(), cause = error.to_string()))
    })?;

    let address = listener.local_addr()?;
    let mut urls = network::urls(address);
    if urls.is_empty() {
        urls.push(format!("http://{}:{}", Ipv4Addr::LOCALHOST, address.port()));
    }
    rooms.record_address(urls[0].clone()).await;
    let app = Arc::new(App::embedded());
    print(&greeting(&options, data, &urls, &app)?);
    // Tests start many a debug build, and few of those are asked for the whole app.
    if !cfg!(debug_assertions) {
        Arc::clone(&app).warm_up();
    }

    let server = Arc::new(Server {
        rooms: Arc::clone(&rooms),
        guard: Guard::new(options.behind_proxy),
        queues: Default::default(),
        lan: options.lan.then_some(address),
    });
    tokio::spawn(rooms::tidy_for_ever(Arc::clone(&rooms)));
    listen::serve(listener, routes::router(server, app), stop).await;
    Ok(rooms.close().await.map_err(|error| bad_folder(data, &*error))?)
}

/// There is at least one of `urls`, and the best is first.
fn greeting(
    options: &Options,
    data: &Path,
    urls: &[String],
    app: &App,
) -> Result<String, Box<dyn Error>> {
    let (url, others) = (&urls[0], &urls[1..]);
    let lines = [
        Some(msg!("serve-greeting", url, folder = data.display().to_string())),
        Some(if app.has_page() { msg!("serve-open") } else { msg!("serve-no-app") }),
        (options.listen.is_none() && !options.lan).then(|| msg!("serve-private")),
        (!others.is_empty())
            .then(|| msg!("serve-other-addresses", urls = list!("list-lines", others))),
    ];
    let mut greeting = format!("{}\n", say(list!("list-lines", lines.into_iter().flatten())));
    if options.lan {
        greeting += &format!("{}\n", fast_qr::QRBuilder::new(url.as_str()).build()?.to_str());
    }
    Ok(greeting)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_greeting_ends_its_first_line_with_the_best_address_and_lists_the_others() {
        let options = Options::parse_from(["fourfold-server", "--lan"]);
        let urls = ["172.16.4.2", "10.8.0.2", "192.168.56.1"].map(|ip| format!("http://{ip}:4173"));
        let text = greeting(&options, Path::new("data"), &urls, &App::embedded()).unwrap();
        assert!(text.lines().next().unwrap().ends_with(&urls[0]), "{text}");
        assert!(text.contains(&format!("IP:PORT:\n{}\n{}\n", urls[1], urls[2])), "{text}");
    }
}
