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

/// Nearly every plan is dealt within this.
const QUICK: Duration = Duration::from_millis(200);

/// How long a job waits in a queue. It outlasts one that is ahead of it.
const WAIT: Duration = Duration::from_secs(4);

/// It stops work that takes too long.
pub struct Deadline(Instant);

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        Instant::now() > self.0
    }
}

/// A limit on the jobs at once, and a lower one for each of their owners.
pub struct Queue<Owner> {
    limit: Duration,
    places: Arc<Semaphore>,
    for_each: usize,
    owners: Mutex<HashMap<Owner, Weak<Semaphore>>>,
}

pub struct Queues {
    quick_deals: Queue<IpAddr>,
    slow_deals: Queue<IpAddr>,
    /// By the room's code.
    pub hints: Queue<String>,
    pub reveals: Queue<String>,
}

impl Default for Queues {
    /// The system shares the cores among these jobs and the requests.
    fn default() -> Self {
        Self {
            quick_deals: Queue::new(QUICK, 64, 32),
            slow_deals: Queue::new(LIMIT, 8, 2),
            hints: Queue::new(LIMIT, 8, 2),
            reveals: Queue::new(LIMIT, 16, 1),
        }
    }
}

impl Queues {
    /// A whole school may share an address. So each deal gets a short try at once, and only one that
    /// needs longer waits behind others like it.
    pub async fn deal<T: Send + 'static>(
        &self,
        address: IpAddr,
        work: impl FnOnce(&Deadline) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<T, Failure> {
        let first = work.clone();
        let briefly = |deadline: &Deadline| match first(deadline) {
            Err(_) if deadline.cancelled() => Ok(None),
            dealt => dealt.map(Some),
        };
        match self.quick_deals.run(address, briefly).await? {
            Some(dealt) => Ok(dealt),
            None => self.slow_deals.run(address, work).await,
        }
    }
}

impl<Owner: Eq + std::hash::Hash> Queue<Owner> {
    fn new(limit: Duration, places: usize, for_each: usize) -> Self {
        Self { limit, places: Semaphore::new(places).into(), for_each, owners: Mutex::default() }
    }

    /// A job keeps its places until it ends, even if its request is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        work: impl FnOnce(&Deadline) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let (places, limit) = (self.enter(owner).await?, self.limit);
        let job = tokio::task::spawn_blocking(move || {
            let _places = places;
            work(&Deadline(Instant::now() + limit))
        });
        Ok(job.await.map_err(Failure::internal)??)
    }

    /// Waits for a place, which is held until it is dropped.
    async fn enter(&self, owner: Owner) -> Result<[OwnedSemaphorePermit; 2], Failure> {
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

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn one_clients_deals_leave_room_for_other_deals_and_for_hints_and_reveals() {
        let queues = Queues::default();
        let [greedy, other] = [1, 2].map(|last| IpAddr::from(Ipv4Addr::new(192, 0, 2, last)));
        let enter = || queues.slow_deals.enter(greedy).now_or_never();
        let held = Vec::from_iter((0..24).filter_map(|_| enter()));
        assert_eq!(held.len(), 2);
        assert_eq!(queues.deal(greedy, |_| Ok(1)).await.unwrap(), 1);
        assert_eq!(queues.slow_deals.run(other, |_| Ok(2)).await.unwrap(), 2);
        assert_eq!(queues.hints.run("ROOM".to_owned(), |_| Ok(3)).await.unwrap(), 3);
        assert_eq!(queues.reveals.run("ROOM".to_owned(), |_| Ok(4)).await.unwrap(), 4);
        drop(held);
        assert!(enter().is_some());
    }
}
