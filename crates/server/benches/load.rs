//! Load on a server of its own: `cargo bench -p fourfold-server -- [ROOMS [PLAYERS [SECONDS]]]`.
//!
//! Each player holds a stream of pushes, and wins a round of 24 every two seconds. Each host holds a
//! stream too. A move's delay runs from when it was due to be
//! sent until the last player in its room has standings that include it.

use std::io::{self, BufRead};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use fourfold_core::arithmetic::{Hand, Puzzle, Rules};
use fourfold_core::random::Random;
use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

const PERIOD: Duration = Duration::from_secs(2);
const ROUNDS: u32 = 50;

/// How long the last pushes are waited for.
const GRACE: Duration = Duration::from_secs(5);

static EVENT_HEAD: LazyLock<Finder> = LazyLock::new(|| Finder::new(b"data: {\"version\":"));

/// Versions of a room, each with a time.
type Timed = Vec<(u64, Instant)>;

#[derive(Deserialize)]
struct Answer {
    status: String,
    version: u64,
    view: View,
}

#[derive(Deserialize)]
struct View {
    puzzle: Task,
    me: Me,
}

#[derive(Deserialize)]
struct Task {
    numbers: Vec<u32>,
}

#[derive(Deserialize)]
struct Me {
    solved: u32,
}

/// Just enough HTTP, so that the load leaves the cores to the server.
struct Client {
    socket: BufReader<TcpStream>,
    path: String,
    token: String,
}

impl Client {
    async fn connect(address: &str, path: &str, token: &str) -> io::Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        Ok(Self { socket: BufReader::new(socket), path: path.into(), token: token.into() })
    }

    /// Sends a request, and gives the length of its answer.
    async fn send(&mut self, method: &str, route: &str, body: &str) -> io::Result<usize> {
        let (path, token, length) = (&self.path, &self.token, body.len());
        let request = format!(
            "{method} {path}{route} HTTP/1.1\r\nauthorization: Bearer {token}\r\n\
             fourfold-words: messages\r\n\
             content-length: {length}\r\n\r\n{body}"
        );
        self.socket.write_all(request.as_bytes()).await?;
        let (mut line, mut length) = (String::new(), 0);
        self.socket.read_line(&mut line).await?;
        if !line.contains(" 200 ") {
            return Err(io::Error::other(format!("{method} {route}: {line}")));
        }
        while line.len() > 2 {
            line.clear();
            self.socket.read_line(&mut line).await?;
            let stated = line.strip_prefix("content-length: ");
            length = stated.and_then(|it| it.trim().parse().ok()).unwrap_or(length);
        }
        Ok(length)
    }

    async fn ask(&mut self, method: &str, route: &str, body: &str) -> io::Result<Vec<u8>> {
        let mut answer = vec![0; self.send(method, route, body).await?];
        self.socket.read_exact(&mut answer).await.map(|_| answer)
    }

    async fn post(&mut self, route: &str, body: Value) -> io::Result<Value> {
        Ok(serde_json::from_slice(&self.ask("POST", route, &body.to_string()).await?)?)
    }

    /// When each version arrived.
    async fn listen(mut self, end: Instant) -> Timed {
        let mut heard = Timed::new();
        let hear = async {
            // Lines are not copied out. A head that two reads split is missed, which can only
            // lengthen a delay.
            while let Ok(read @ [_, ..]) = self.socket.fill_buf().await {
                let (length, now) = (read.len(), Instant::now());
                for at in EVENT_HEAD.find_iter(read) {
                    let rest =
                        read[at + EVENT_HEAD.needle().len()..].split(|&byte| byte == b',').next();
                    let version = rest.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
                    heard.extend(version.map(|version| (version, now)));
                }
                self.socket.consume(length);
            }
        };
        let _ = timeout_at(end, hear).await;
        heard
    }

    /// When each version was due to be asked for.
    async fn play(mut self, first: Instant, moves: u32) -> io::Result<Timed> {
        let mut view: View = serde_json::from_slice(&self.ask("GET", "", "").await?)?;
        let mut made = Timed::new();
        for round in 1..=moves {
            let (due, text) = (first + PERIOD * (round - 1), solution(&view.puzzle));
            sleep_until(due).await;
            let sent = json!({"id": round.to_string(), "round": round, "move": text, "view": true});
            let answer: Answer =
                serde_json::from_slice(&self.ask("POST", "/moves", &sent.to_string()).await?)?;
            view = answer.view;
            assert_eq!((&*answer.status, view.me.solved), ("won", round));
            made.push((answer.version, due));
        }
        Ok(made)
    }
}

fn solution(puzzle: &Task) -> String {
    let hand = Hand::new(&puzzle.numbers).unwrap();
    Puzzle::new(Rules::twenty_four(), hand, 24).unwrap().solve().unwrap().unwrap().to_string()
}

/// A race that has started: its host, and each player's two connections.
struct Race(Client, Vec<(Client, Client)>);

impl Race {
    async fn open(address: Arc<str>, players: u32) -> io::Result<Self> {
        let mut host = Client::connect(&address, "/api/rooms", "").await?;
        let room = host.post("", json!({"kind": "race", "game": "24", "rounds": ROUNDS})).await?;
        host.path = format!("/api/rooms/{}", room["code"].as_str().unwrap());
        host.token = room["token"].as_str().unwrap().into();
        let mut seats = Vec::new();
        for number in 0..players {
            let seat = host.post("/players", json!({"name": format!("Pupil {number}")})).await?;
            let connect = || Client::connect(&address, &host.path, seat["token"].as_str().unwrap());
            seats.push((connect().await?, connect().await?));
        }
        host.post("/start", json!({})).await?;
        Ok(Self(host, seats))
    }

    /// The delay of each move. If someone never heard of it, that is until they stopped listening.
    async fn run(self, start: Instant, moves: u32, seed: u64) -> io::Result<Vec<Duration>> {
        let (Self(mut host, seats), end) = (self, start + PERIOD * moves);
        let (mut players, mut listeners) = (JoinSet::new(), JoinSet::new());
        let mut random = Random::new(seed);
        for (player, mut stream) in seats {
            stream.send("GET", "/events", "").await?;
            listeners.spawn(stream.listen(end + GRACE));
            let offset = PERIOD.mul_f64(random.real(0.0, 1.0).unwrap());
            players.spawn(player.play(start + offset, moves));
        }
        host.send("GET", "/events", "").await?;
        listeners.spawn(host.listen(end + GRACE));
        let heard = listeners.join_all().await;
        let delay = |(version, due): (u64, Instant)| {
            let arrival = |heard: &Timed| {
                let first = heard.get(heard.partition_point(|&(seen, _)| seen < version));
                first.map_or(end + GRACE, |&(_, time)| time) - due
            };
            heard.iter().map(arrival).max().unwrap_or_default()
        };
        let made: Vec<Timed> = players.join_all().await.into_iter().collect::<Result<_, _>>()?;
        Ok(made.into_iter().flatten().map(delay).collect())
    }
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let given: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [rooms, players, seconds] =
        [(0, 200), (1, 30), (2, 30)].map(|(at, usual)| *given.get(at).unwrap_or(&usual));
    let moves = (seconds / PERIOD.as_secs() as u32).clamp(1, ROUNDS - 1);
    rlimit::increase_nofile_limit(u64::MAX)?;

    // Beside the build, since the folder for temporary files may be in memory.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfold-server"));
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data.path()).stdout(Stdio::piped());
    let (mut server, mut line) = (Server(command.spawn()?), String::new());
    io::BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line)?;
    let address: Arc<str> = line.trim().rsplit('/').next().unwrap().into();

    let load = async {
        let opening: JoinSet<_> =
            (0..rooms).map(|_| Race::open(address.clone(), players)).collect();
        let (races, mut running) = (opening.join_all().await, JoinSet::new());
        let start = Instant::now() + GRACE;
        for (seed, race) in (0..).zip(races) {
            running.spawn(race?.run(start, moves, seed));
        }
        running.join_all().await.into_iter().collect::<io::Result<Vec<_>>>()
    };
    let mut delays = timeout(PERIOD * moves + Duration::from_secs(90), load).await??.concat();
    delays.sort();
    let share = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize];
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id()));
    let peak = status.ok().and_then(|status| {
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    });
    println!(
        "{rooms} rooms of {players}, {} moves: median {:.0?}, 99th percentile {:.0?}, worst {:.0?}, {}",
        delays.len(),
        share(0.5),
        share(0.99),
        share(1.0),
        peak.map_or("memory unknown".to_owned(), |kib| format!("{} MB", kib * 1024 / 1_000_000)),
    );
    Ok(())
}
