//! Work that may take seconds. It runs on threads that no request is waiting for, and each kind has a
//! queue of its own, so that one client's deals hold up nobody's lesson.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use fourfold_core::Watch;
use fourfold_core::play::Refusal;
use fourfold_words::msg;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::failure::Failure;

/// The time for dealing all of a room's rounds, or for a hint.
const LIMIT: Duration = Duration::from_secs(3);

/// How long a job waits in a queue. It outlasts one that is ahead of it.
const WAIT: Duration = Duration::from_secs(4);

/// The jobs at once. The system shares the cores among them and the requests.
const MAX_DEALS: usize = 8;
const MAX_DEALS_FOR_AN_ADDRESS: usize = 2;
const MAX_HINTS: usize = 8;
const MAX_HINTS_FOR_A_ROOM: usize = 2;

/// It stops work that takes too long.
pub struct Deadline(Instant);

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        self.0.elapsed() > LIMIT
    }
}

/// A limit on the jobs at once, and a lower one for each of their owners.
pub struct Queue<Owner> {
    places: Arc<Semaphore>,
    for_each: usize,
    owners: Mutex<HashMap<Owner, Weak<Semaphore>>>,
}

pub struct Queues {
    pub deals: Queue<IpAddr>,
    /// By the room's code.
    pub hints: Queue<String>,
}

impl Default for Queues {
    fn default() -> Self {
        Self {
            deals: Queue::new(MAX_DEALS, MAX_DEALS_FOR_AN_ADDRESS),
            hints: Queue::new(MAX_HINTS, MAX_HINTS_FOR_A_ROOM),
        }
    }
}

impl<Owner: Eq + std::hash::Hash> Queue<Owner> {
    fn new(places: usize, for_each: usize) -> Self {
        Self { places: Semaphore::new(places).into(), for_each, owners: Mutex::default() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        work: impl FnOnce(&Deadline) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let places = self.enter(owner).await?;
        run(move |deadline| {
            let _places = places;
            work(deadline)
        })
        .await
    }

    /// Waits for a place, which is held until it is dropped.
    pub async fn enter(&self, owner: Owner) -> Result<[OwnedSemaphorePermit; 2], Failure> {
        Ok([wait_for(self.places_of(owner)).await?, wait_for(Arc::clone(&self.places)).await?])
    }

    fn places_of(&self, owner: Owner) -> Arc<Semaphore> {
        let mut owners = self.owners.lock().unwrap_or_else(PoisonError::into_inner);
        owners.retain(|_, places| places.strong_count() > 0);
        let known = owners.get(&owner).and_then(Weak::upgrade);
        let places = known.unwrap_or_else(|| Semaphore::new(self.for_each).into());
        owners.insert(owner, Arc::downgrade(&places));
        places
    }
}

async fn wait_for(places: Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Failure> {
    let place = tokio::time::timeout(WAIT, places.acquire_owned()).await;
    place.ok().and_then(Result::ok).ok_or_else(|| Failure::unavailable("busy", msg!("server-busy")))
}

/// Runs a job with no queue. It is for those that hold their room's turn, and so come one at a time.
pub async fn run<T: Send + 'static>(
    work: impl FnOnce(&Deadline) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Failure> {
    let job = tokio::task::spawn_blocking(|| work(&Deadline(Instant::now())));
    Ok(job.await.map_err(Failure::internal)??)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn one_clients_deals_leave_room_for_other_deals_and_for_hints_and_reveals() {
        let queues = Queues::default();
        let [greedy, other] = [1, 2].map(|last| IpAddr::from(Ipv4Addr::new(192, 0, 2, last)));
        let held =
            Vec::from_iter((0..24).filter_map(|_| queues.deals.enter(greedy).now_or_never()));
        assert_eq!(held.len(), MAX_DEALS_FOR_AN_ADDRESS);
        assert_eq!(queues.deals.run(other, |_| Ok(1)).await.unwrap(), 1);
        assert_eq!(queues.hints.run("ROOM".to_owned(), |_| Ok(2)).await.unwrap(), 2);
        assert_eq!(run(|_| Ok(3)).await.unwrap(), 3);
        drop(held);
        assert!(queues.deals.enter(greedy).now_or_never().is_some());
    }
}
