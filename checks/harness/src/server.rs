//! An HTTP server that gives scripted replies and notes each request. It writes to the socket
//! itself, because a server library would not drop a connection or cut a body short.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use advent_store::clock::{Clock, Moment};

/// The bytes that are sent before the connection is closed.
pub type Reply = Vec<u8>;

pub struct Request {
    /// The method, the path and any form, as in `POST /2020/day/5/answer level=1&answer=7`.
    pub summary: String,
    /// By lower-case name.
    pub headers: HashMap<String, String>,
    pub time: Moment,
}

#[derive(Default)]
struct State {
    script: VecDeque<Reply>,
    requests: Vec<Request>,
}

pub struct Server {
    pub address: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start(clock: Clock) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = read_request(&stream, &clock);
                let mut state = shared.lock().unwrap();
                state.requests.push(request);
                let _ = stream.write_all(&state.script.pop_front().unwrap_or_default());
            }
        });
        Self { address, state }
    }

    /// Sets the replies to the next requests. Any further request is dropped.
    pub fn script(&self, replies: impl IntoIterator<Item = Reply>) {
        self.state.lock().unwrap().script = replies.into_iter().collect();
    }

    /// The requests since the last call.
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }

    /// Checks that these are all the requests since the last call.
    #[track_caller]
    pub fn saw(&self, expected: &[&str]) {
        let summaries: Vec<_> = self.take_requests().into_iter().map(|it| it.summary).collect();
        assert_eq!(summaries, expected);
    }
}

fn read_request(stream: &TcpStream, clock: &Clock) -> Request {
    let mut reader = BufReader::new(stream);
    let mut head = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let first = head.next().unwrap();
    let header =
        |line: String| line.split_once(": ").map(|(name, it)| (name.to_lowercase(), it.into()));
    let headers: HashMap<_, String> = head.filter_map(header).collect();
    let length = headers.get("content-length").map_or(0, |length| length.parse().unwrap());
    let form = std::io::read_to_string(reader.take(length)).unwrap();
    let summary = format!("{} {form}", first.trim_end_matches(" HTTP/1.1")).trim_end().into();
    Request { summary, headers, time: clock.now().unwrap() }
}
