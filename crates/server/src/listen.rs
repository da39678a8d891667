//! Connections, and the limits on them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// A player has one for pushes, and one or two for requests.
const MAX_CONNECTIONS: u64 = 20_000;

/// The files that the database and the runtime need besides.
const SPARE_FILES: u64 = 64;

/// For the head of a request, and so also for a connection that is idle.
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);

/// Every connection is closed after this, which frees those of stalled clients. Live ones reconnect.
const LIFETIME: Duration = Duration::from_secs(30 * 60);

const MAX_HEAD_BYTES: usize = 16 << 10;

const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

pub async fn serve(listener: TcpListener, router: Router) -> Infallible {
    let wanted = MAX_CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let places = Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).max(1) as usize));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(place) = Arc::clone(&places).try_acquire_owned() else {
            let _ = stream.try_write(BUSY);
            continue;
        };
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIMEOUT)
                .max_buf_size(MAX_HEAD_BYTES);
            let connection = http.serve_connection(TokioIo::new(stream), service);
            // However it ends, the visitor's next request starts afresh.
            let _ = tokio::time::timeout(LIFETIME, connection).await;
            drop(place);
        });
    }
}
