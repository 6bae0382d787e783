//! The transposition table of Sang Kancil's full search. Its memory is pooled between searches.

use std::sync::{Mutex, PoisonError};

use crate::animals::transpositions::{Bound, Entry};
use crate::animals::weights::Score;

/// With 16 bytes an entry, that is 16 MiB.
const ENTRIES: usize = 1 << 20;

/// The pool of unused tables. It grows only to the number of searches that have run at once.
static SPARE: Mutex<Vec<Memory>> = Mutex::new(Vec::new());

#[derive(Default)]
struct Memory {
    /// Each is a key and a packed entry. Zeroed pages use no memory until they are written.
    slots: Vec<[u64; 2]>,
    /// The number of the current search, which is stored in each entry. Entries with another
    /// number are ignored, so searches are independent and nothing has to be cleared.
    search: u16,
}

pub(super) struct Table {
    memory: Memory,
    /// How many slots are used. A short search is faster with a table that fits in the cache.
    size: usize,
}

impl Table {
    pub(super) fn borrow(most_nodes: u64) -> Self {
        let spare = SPARE.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut memory = spare
            .filter(|it| it.search < u16::MAX)
            .unwrap_or_else(|| Memory { slots: vec![[0; 2]; ENTRIES], search: 0 });
        memory.search += 1;
        let size = usize::try_from(most_nodes / 2).unwrap_or(ENTRIES).clamp(1 << 10, ENTRIES);
        Self { memory, size: size.next_power_of_two() }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.memory.slots[self.bucket(key)..][..2]
            .iter()
            .filter(|it| it[0] == key)
            .find_map(|it| self.unpack(it[1]))
    }

    /// Replaces the entry for the same position, or else the shallower of the bucket's two.
    #[inline]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let first = self.bucket(key);
        let worth = |[stored, packed]: [u64; 2]| {
            let depth = self.unpack(packed).map(|it| it.depth);
            // An entry from an earlier search counts as empty, whatever its key.
            (stored != key || depth.is_none(), depth)
        };
        let at = first
            + usize::from(worth(self.memory.slots[first + 1]) < worth(self.memory.slots[first]));
        let [s0, s1, s2, _] = entry.score.to_le_bytes();
        let [n0, n1] = self.memory.search.to_le_bytes();
        let (from, to) = entry.best;
        // A square takes seven bits, which leaves one beside each for the bound.
        let from = from | u8::from(entry.bound == Bound::Upper) << 7;
        let to = to | u8::from(entry.bound == Bound::Lower) << 7;
        self.memory.slots[at] =
            [key, u64::from_le_bytes([entry.depth, s0, s1, s2, from, to, n0, n1])];
    }

    #[inline]
    fn unpack(&self, packed: u64) -> Option<Entry> {
        let [depth, s0, s1, s2, from, to, n0, n1] = packed.to_le_bytes();
        let bound = match (from >> 7, to >> 7) {
            (1, _) => Bound::Upper,
            (_, 1) => Bound::Lower,
            _ => Bound::Exact,
        };
        let score = Score::from_le_bytes([0, s0, s1, s2]) >> 8;
        let best = (from & 0x7f, to & 0x7f);
        let is_current = u16::from_le_bytes([n0, n1]) == self.memory.search;
        is_current.then_some(Entry { score, best, depth, bound })
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.size - 2)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        SPARE.lock().unwrap_or_else(PoisonError::into_inner).push(std::mem::take(&mut self.memory));
    }
}
