//! The flags that choose a pattern, which every picture command takes.

use crate::cli::{Failure, numbers};
use crate::pattern::{Pattern, Picture};
use crate::say::usage::quantity;

#[derive(clap::Args)]
pub(super) struct PatternArgs {
    #[arg(long, value_name = "P", value_parser = Pattern::NAMED.map(|(name, _)| name))]
    pattern: Option<String>,
    #[arg(long, value_name = "M", conflicts_with = "pattern")]
    mask: Option<String>,
}

impl PatternArgs {
    pub fn picture(&self, size: &str) -> Result<Picture, Failure> {
        let pattern = match &self.mask {
            Some(mask) => Pattern::from_mask(mask)?,
            None => {
                self.pattern.as_deref().and_then(Pattern::named).unwrap_or_else(Pattern::carpet)
            }
        };
        Ok(pattern.picture(numbers::u64_within(quantity::SIZE, size, 0..=u64::MAX)?)?)
    }
}
