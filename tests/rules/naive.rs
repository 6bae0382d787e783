//! A slow, plain reading of the rules that shares no code with the real generator.

use std::collections::{BTreeMap, BTreeSet};

/// File and rank, from 0.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub cream: bool,
    pub haji: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// The written form of the rules.
    pub rules: String,
    pub width: i8,
    pub men: BTreeMap<Cell, Man>,
    pub cream_moves: bool,
    pub offenders: BTreeSet<Cell>,
}

#[derive(Clone, Debug)]
struct Route {
    cells: Vec<Cell>,
    taken: BTreeSet<Cell>,
}

impl Route {
    fn identity(&self) -> (Cell, Cell, &BTreeSet<Cell>) {
        (self.cells[0], self.end(), &self.taken)
    }

    fn end(&self) -> Cell {
        *self.cells.last().unwrap()
    }
}

/// A legal turn, with every way to write it in full.
pub struct Turn {
    pub spellings: Vec<String>,
    pub after: Board,
}

pub fn name((file, rank): Cell) -> String {
    format!("{}{}", char::from(b'a' + file.unsigned_abs()), rank + 1)
}

impl Board {
    pub fn fen(&self) -> String {
        let list = |cream| {
            let men = self.men.iter().filter(|(_, man)| man.cream == cream);
            let names =
                men.map(|(&at, man)| format!("{}{}", if man.haji { "K" } else { "" }, name(at)));
            names.collect::<Vec<_>>().join(",")
        };
        let offenders: Vec<_> = self.offenders.iter().copied().map(name).collect();
        let side = if self.cream_moves { 'W' } else { 'B' };
        format!("{side}:W{}:B{}:O{}", list(true), list(false), offenders.join(","))
    }

    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = self.moves("");
        for &offender in &self.offenders {
            let mut huffed = self.clone();
            huffed.men.remove(&offender);
            huffed.offenders.clear();
            if huffed.men.values().all(|man| man.cream == self.cream_moves) {
                huffed.cream_moves ^= true;
                turns.push(Turn {
                    spellings: vec![format!("huff {}", name(offender))],
                    after: huffed,
                });
            } else {
                turns.extend(huffed.moves(&format!("huff {} ", name(offender))));
            }
        }
        turns
    }

    fn has(&self, word: &str) -> bool {
        self.rules.contains(word)
    }

    fn moves(&self, prefix: &str) -> Vec<Turn> {
        let mut due = self.captures(self.has("onward"));
        if self.has("most") {
            let most = due.iter().map(|route| route.taken.len()).max();
            due.retain(|route| Some(route.taken.len()) == most);
        }
        let legal = match (self.has("huff"), due.is_empty()) {
            (true, _) => [self.captures(false), self.steps()].concat(),
            (false, true) => self.steps(),
            (false, false) => due.clone(),
        };
        let due_moves: BTreeSet<_> = due.iter().map(Route::identity).collect();
        let mut turns = BTreeMap::new();
        for route in &legal {
            let turn = turns.entry(route.identity()).or_insert_with(|| {
                let missed = if due_moves.contains(&route.identity()) { &[][..] } else { &due };
                Turn { spellings: Vec::new(), after: self.after(route, missed) }
            });
            let names: Vec<_> = route.cells.iter().copied().map(name).collect();
            let separator = if route.taken.is_empty() { "-" } else { "x" };
            turn.spellings.push(format!("{prefix}{}", names.join(separator)));
        }
        turns.into_values().collect()
    }

    fn after(&self, route: &Route, missed: &[Route]) -> Self {
        let (from, to, taken) = route.identity();
        let mut after = self.clone();
        let mut man = after.men.remove(&from).unwrap();
        man.haji |= to.1 == if man.cream { self.width - 1 } else { 0 };
        after.men.retain(|at, _| !taken.contains(at));
        after.men.insert(to, man);
        after.cream_moves ^= true;
        after.offenders =
            missed.iter().map(|due| if due.cells[0] == from { to } else { due.cells[0] }).collect();
        after
    }

    fn own(&self) -> impl Iterator<Item = Cell> {
        self.men.iter().filter(|(_, man)| man.cream == self.cream_moves).map(|(&at, _)| at)
    }

    /// The diagonals along which the piece from `start` may go, seen from `at`.
    fn rays(&self, start: Cell, at: Cell) -> Vec<Vec<Cell>> {
        let man = self.men[&start];
        let on_board = |&(file, rank): &Cell| file.min(rank) >= 0 && file.max(rank) < self.width;
        [(1, 1), (-1, 1), (1, -1), (-1, -1)]
            .into_iter()
            .filter(|&(_, up)| man.haji || (up > 0) == man.cream)
            .map(|(right, up)| {
                (1..12).map(|n| (at.0 + n * right, at.1 + n * up)).take_while(on_board).collect()
            })
            .collect()
    }

    fn reach(&self, start: Cell) -> usize {
        if self.men[&start].haji && !self.has("short") { 12 } else { 1 }
    }

    fn steps(&self) -> Vec<Route> {
        let mut steps = Vec::new();
        for from in self.own() {
            for ray in self.rays(from, from) {
                let open = ray.into_iter().take_while(|at| !self.men.contains_key(at));
                for to in open.take(self.reach(from)) {
                    steps.push(Route { cells: vec![from, to], taken: BTreeSet::new() });
                }
            }
        }
        steps
    }

    fn captures(&self, onward: bool) -> Vec<Route> {
        let start = |from| Route { cells: vec![from], taken: BTreeSet::new() };
        self.own().flat_map(|from| self.extensions(&start(from), onward)).collect()
    }

    /// Every finished chain that is longer than `route`.
    fn extensions(&self, route: &Route, onward: bool) -> Vec<Route> {
        let start = route.cells[0];
        let is_free = |at: &Cell| *at == start || !self.men.contains_key(at);
        let mut finished = Vec::new();
        for ray in self.rays(start, route.end()) {
            let Some(gap) = ray.iter().position(|at| !is_free(at)) else { continue };
            let victim = ray[gap];
            let is_prey =
                self.men[&victim].cream != self.cream_moves && !route.taken.contains(&victim);
            if !is_prey || gap >= self.reach(start) {
                continue;
            }
            let mut going_on = Vec::new();
            let mut stopping = Vec::new();
            for &landing in
                ray[gap + 1..].iter().take_while(|at| is_free(at)).take(self.reach(start))
            {
                let mut longer = route.clone();
                longer.cells.push(landing);
                longer.taken.insert(victim);
                match self.extensions(&longer, onward) {
                    further if further.is_empty() => stopping.push(longer),
                    further => going_on.extend(further),
                }
            }
            if !onward || going_on.is_empty() {
                finished.extend(stopping);
            }
            finished.extend(going_on);
        }
        finished
    }
}
