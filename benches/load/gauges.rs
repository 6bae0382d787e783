//! What is measured.

use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::{club::Club, stand_in::Interaction};

/// Linux counts processor time in these.
const TICK: Duration = Duration::from_millis(10);

/// Sorted, with `Duration::MAX` for what never came.
pub struct Spread(Vec<Duration>);

impl Spread {
    pub fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<_> = times.collect();
        times.sort_unstable();
        Self(times)
    }

    pub async fn of_interactions(
        club: &Club,
        ids: &[u64],
        time: fn(&Interaction) -> Option<Duration>,
    ) -> Self {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let world = club.world();
        Self::of(ids.iter().map(|id| time(&world.interactions[id]).unwrap_or(Duration::MAX)))
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, worst] =
            [50, 99, 100].map(|it| match self.0[(self.0.len() - 1) * it / 100] {
                Duration::MAX => "NEVER".into(),
                time => format!("{time:.1?}"),
            });
        write!(f, "{median} (median), {p99} (p99), {worst} (worst)")
    }
}

/// What every saved move has to wait for, whatever the program.
pub fn disk_wait(folder: &Path) -> Spread {
    let mut file = File::create(folder.join("trial")).unwrap();
    Spread::of((0..200).map(|_| {
        let began = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_all()).unwrap();
        began.elapsed()
    }))
}

pub fn memory(club: &Club) -> String {
    let status = about(club, "status");
    let megabytes = |name| {
        let line = status.lines().find(|it| it.starts_with(name)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() >> 10
    };
    format!("{} MB resident, {} at the peak", megabytes("VmRSS"), megabytes("VmHWM"))
}

pub fn processor_time(club: &Club) -> Duration {
    // The fields utime and stime.
    about(club, "stat").split(' ').skip(13).take(2).map(|it| TICK * it.parse().unwrap()).sum()
}

fn about(club: &Club, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", club.pid().as_raw_nonzero())).unwrap()
}
