//! Totals of a grading run, by the number of disks.

use std::collections::BTreeMap;

use super::Graded;
use crate::check::Verdict;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    verdicts: BTreeMap<Verdict, u64>,
    scored: u64,
    score: f64,
}

impl Tally {
    fn add(&mut self, graded: &Graded) {
        *self.verdicts.entry(graded.verdict()).or_default() += 1;
        if let Some(score) = graded.score() {
            self.scored += 1;
            self.score += score;
        }
    }

    pub fn rows(&self) -> u64 {
        self.verdicts.values().sum()
    }

    pub fn count(&self, verdict: Verdict) -> u64 {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
    }

    /// Over the rows that have a score.
    pub fn mean_score(&self) -> Option<f64> {
        (self.scored > 0).then(|| self.score / self.scored as f64)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Summary {
    by_disks: BTreeMap<usize, Tally>,
    /// Rows that do not say how many disks they have.
    unknown: Option<Tally>,
    total: Tally,
}

impl Summary {
    pub fn add(&mut self, graded: &Graded) {
        match graded.disks {
            Some(disks) => self.by_disks.entry(disks).or_default().add(graded),
            None => self.unknown.get_or_insert_default().add(graded),
        }
        self.total.add(graded);
    }

    /// Ascending, and then the rows of unknown size.
    pub fn by_disks(&self) -> impl Iterator<Item = (Option<usize>, &Tally)> {
        let known = self.by_disks.iter().map(|(&disks, tally)| (Some(disks), tally));
        known.chain(self.unknown.iter().map(|tally| (None, tally)))
    }

    pub fn total(&self) -> &Tally {
        &self.total
    }
}
