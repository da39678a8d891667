//! The most parts that any guess makes of a position.
//!
//! No subset of the position can be split into more, so this number sets the
//! [`Floor`](super::floor::Floor) for everything below it. It is often well under the number of
//! feedbacks that the rules allow.

use std::cmp::Reverse;

use super::space::{Block, Buckets, COUNTS, Id, Space};
use super::symmetry::Twins;
use super::tally::LANES;
use crate::sorting::sort_by;

impl Space {
    /// The most parts that any guess leaves, the win aside. It is known to be `at_most` this.
    pub fn branching_of(&self, position: &[Id], twins: &Twins, at_most: u16) -> u16 {
        self.vectorized(
            #[inline(always)]
            || {
                let mut hopes = self.hopes(position, twins);
                sort_by(&mut hopes, |&(hope, _)| Reverse(hope));
                let mut buckets = Buckets::new(self, position);
                let mut most = 1;
                for (hope, block) in hopes {
                    if hope.min(at_most) <= most {
                        break;
                    }
                    buckets.fill(block);
                    most = most.max(self.most_parts(block, &buckets));
                }
                most
            },
        )
    }

    /// Each block, with the parts it would make if it got every feedback that it has secrets for.
    #[inline(always)]
    fn hopes(&self, position: &[Id], twins: &Twins) -> Vec<(u16, &Block)> {
        let bags = self.bags(position);
        let mut sizes = [[0; LANES]; COUNTS];
        let mut hopes = Vec::new();
        for shelf in &self.shelves {
            shelf.bags.tally(self.arch, &bags, &mut sizes[..=self.length]);
            let mut parts = [0; LANES];
            for (secrets, feedbacks) in sizes[..=self.length].iter().zip(&shelf.feedbacks) {
                for lane in 0..LANES {
                    parts[lane] += secrets[lane].min(feedbacks[lane]);
                }
            }
            let blocks = parts.into_iter().zip(&shelf.blocks);
            hopes.extend(blocks.filter(|(_, block)| twins.leads(block.digits)));
        }
        hopes
    }

    #[inline(always)]
    fn most_parts(&self, block: &Block, buckets: &Buckets) -> u16 {
        let mut sizes = [[0; LANES]; COUNTS];
        let mut parts = [0; LANES];
        for shared in (0..=self.length).filter(|&shared| !buckets.get(shared).is_empty()) {
            block.places.tally(self.arch, buckets.get(shared), &mut sizes[..=self.length]);
            // The last size is of the win.
            for sizes in &sizes[..self.length] {
                for lane in 0..LANES {
                    parts[lane] += sizes[lane].min(1);
                }
            }
        }
        parts.into_iter().fold(0, u16::max)
    }
}
