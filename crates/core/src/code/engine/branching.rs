//! The branching factor of a position: the most parts into which any guess partitions it.
//!
//! No subset of the position can be partitioned into more, so this factor sets the
//! [`SizeBound`](super::lower_bound::SizeBound) for the whole subtree. It is often well under the
//! number of feedbacks that the rules allow.

use super::histogram::LANES;
use super::space::{Block, Buckets, COUNTS, Id, Space};
use super::symmetry::DigitClasses;

impl Space {
    /// The most parts that any guess leaves, not counting the win. `at_most` is a known upper
    /// bound.
    pub fn branching_of(&self, position: &[Id], classes: &DigitClasses, at_most: u16) -> u16 {
        self.vectorized(
            #[inline(always)]
            || {
                let upper_bounds = self.upper_bounds(position, classes);
                let mut buckets = Buckets::new(self, position);
                // The blocks are taken from the highest bound down. So few levels need no sort.
                let (mut most, mut level) = (1, at_most);
                while level > most {
                    for &(upper_bound, block) in &upper_bounds {
                        if upper_bound.min(at_most) == level && level > most {
                            buckets.fill(block);
                            most = most.max(self.most_parts(block, &buckets));
                        }
                    }
                    level -= 1;
                }
                most
            },
        )
    }

    /// Each block, with an upper bound on the parts that its guesses make: for each number of
    /// shared symbols, the lesser of the secrets and the possible feedbacks.
    #[inline(always)]
    fn upper_bounds(&self, position: &[Id], classes: &DigitClasses) -> Vec<(u16, &Block)> {
        let bags = self.bags(position);
        let mut sizes = [[0; LANES]; COUNTS];
        let mut upper_bounds = Vec::new();
        for block_group in &self.block_groups {
            block_group.bags.histogram(self.arch, &bags, &mut sizes[..=self.length]);
            let mut parts = [0; LANES];
            for (secrets, feedbacks) in sizes[..=self.length].iter().zip(&block_group.feedbacks) {
                for lane in 0..LANES {
                    parts[lane] += secrets[lane].min(feedbacks[lane]);
                }
            }
            let blocks = parts.into_iter().zip(&block_group.blocks);
            upper_bounds
                .extend(blocks.filter(|(_, block)| classes.is_representative(block.digits)));
        }
        upper_bounds
    }

    #[inline(always)]
    fn most_parts(&self, block: &Block, buckets: &Buckets) -> u16 {
        let mut sizes = [[0; LANES]; COUNTS];
        let mut parts = [0; LANES];
        for shared in (0..=self.length).filter(|&shared| !buckets.get(shared).is_empty()) {
            block.places.histogram(self.arch, buckets.get(shared), &mut sizes[..=self.length]);
            // The last entry counts the win, which is not a part.
            for sizes in &sizes[..self.length] {
                for lane in 0..LANES {
                    parts[lane] += sizes[lane].min(1);
                }
            }
        }
        parts.into_iter().fold(0, u16::max)
    }
}
