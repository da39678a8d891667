use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{Request, Response};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fourfold-server");

pub struct Server {
    pub url: String,
    pub data: TempDir,
    process: Child,
    out: BufReader<ChildStdout>,
    agent: ureq::Agent,
}

/// Someone in a room.
#[derive(Clone)]
pub struct Member {
    pub code: String,
    pub token: String,
}

fn launch(data: &Path, flags: &[&str]) -> (Child, BufReader<ChildStdout>, String) {
    let mut command = Command::new(PROGRAM);
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data).args(flags);
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut out, mut line) = (BufReader::new(process.stdout.take().unwrap()), String::new());
    out.read_line(&mut line).unwrap();
    let url = line.split_whitespace().last().expect("the server did not start").to_owned();
    (process, out, url)
}

impl Server {
    pub fn new() -> Self {
        Self::on(TempDir::new().unwrap(), &[])
    }

    pub fn on(data: TempDir, flags: &[&str]) -> Self {
        let (process, out, url) = launch(data.path(), flags);
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        Self { url, data, process, out, agent }
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// Ends it with no warning, and gives all that it printed after its first line.
    pub fn kill(&mut self) -> String {
        let _ = self.process.kill();
        self.process.wait().unwrap();
        let mut printed = String::new();
        self.out.read_to_string(&mut printed).unwrap();
        self.process.stderr.as_mut().unwrap().read_to_string(&mut printed).unwrap();
        printed
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.out, self.url) = launch(self.data.path(), &[]);
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data.path().join("rooms.db")).unwrap()
    }

    /// `route` is a method, and what follows `/api/rooms`.
    pub fn open(&self, route: &str, header: (&str, &str), body: &str) -> Response<ureq::Body> {
        let (method, path) = route.split_once(' ').unwrap();
        let request =
            Request::builder().method(method).uri(format!("{}/api/rooms{path}", self.url));
        self.agent.run(request.header(header.0, header.1).body(body).unwrap()).unwrap()
    }

    pub fn send(&self, route: &str, token: &str, body: &Value) -> (u16, Value) {
        let bearer = format!("Bearer {token}");
        let header = if token.is_empty() { ("accept", "*/*") } else { ("authorization", &*bearer) };
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let response = self.open(route, header, &body);
        let (status, text) = (response.status(), response.into_body().read_to_string().unwrap());
        (status.as_u16(), serde_json::from_str(&text).unwrap_or(text.into()))
    }

    /// The same, within a member's room.
    pub fn ask(&self, member: &Member, route: &str, body: Value) -> (u16, Value) {
        self.send(&route.replacen(' ', &format!(" /{}", member.code), 1), &member.token, &body)
    }

    #[track_caller]
    pub fn ok(&self, member: &Member, route: &str, body: Value) -> Value {
        let (status, answer) = self.ask(member, route, body);
        assert_eq!(status, 200, "{route}: {answer}");
        answer
    }

    pub fn view(&self, member: &Member) -> Value {
        self.ok(member, "GET ", Value::Null)
    }

    pub fn view_as_the_app(&self, member: &Member) -> Value {
        let request = self.agent.get(format!("{}/api/rooms/{}", self.url, member.code));
        let request = request.header("authorization", format!("Bearer {}", member.token));
        let response = request.header("fourfold-words", "messages").call().unwrap();
        serde_json::from_reader(response.into_body().into_reader()).unwrap()
    }

    pub fn create(&self, request: Value) -> Member {
        let (status, answer) = self.send("POST ", "", &request);
        assert_eq!(status, 200, "{answer}");
        let text = |key: &str| answer[key].as_str().unwrap().to_owned();
        Member { code: text("code"), token: text("token") }
    }

    pub fn join(&self, host: &Member, name: &str) -> Member {
        let answer = self.ok(&host.with(""), "POST /players", json!({"name": name}));
        host.with(answer["token"].as_str().unwrap())
    }

    /// A race to the secret 5831 that has started: its host, and a player.
    pub fn race(&self) -> (Member, Member) {
        let host = self.create(json!({"kind": "race", "game": "bulls", "secret": "5831"}));
        let player = self.join(&host, "Ann");
        self.ok(&host, "POST /start", Value::Null);
        (host, player)
    }

    pub fn play(&self, player: &Member, id: &str, text: &str) -> (u16, Value) {
        self.ask(player, "POST /moves", json!({"id": id, "round": 1, "move": text}))
    }

    pub fn events(&self, member: &Member) -> impl Iterator<Item = Value> + use<> {
        let bearer = format!("Bearer {}", member.token);
        let stream =
            self.open(&format!("GET /{}/events", member.code), ("authorization", &bearer), "");
        let lines = BufReader::new(stream.into_body().into_reader()).lines().map(Result::unwrap);
        lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok())
    }
}

impl Member {
    pub fn with(&self, token: &str) -> Self {
        Self { code: self.code.clone(), token: token.to_owned() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A status and its reason.
pub fn refusal((status, body): (u16, Value)) -> String {
    assert!(body["error"].is_string(), "{status} {body}");
    format!("{status} {}", body["reason"].as_str().unwrap())
}

impl Server {
    /// Sends it a signal such as `INT`, and gives its exit status.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> Option<i32> {
        let kill = format!("kill -s {signal} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        eventually("the server stops", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }

    /// Whether any file in its folder holds `text`.
    pub fn has_on_disk(&self, text: &str) -> bool {
        let mut files = std::fs::read_dir(self.data.path()).unwrap();
        files.any(|file| {
            let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
            String::from_utf8_lossy(&bytes).contains(text)
        })
    }
}

/// Waits for what the server does in its own time.
#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(20), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
