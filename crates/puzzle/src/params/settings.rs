//! What `--set` and `.params` files ask for.

use super::{AnyParam, scope};
use crate::{Day, Error, Result};

/// The parameters of one run that differ from their real values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(&'static str, String)>);

impl Settings {
    /// Sets a parameter of `day`, in place of any earlier value. An error lists the parameters.
    pub fn set(&mut self, day: &Day, name: &str, value: &str) -> Result<()> {
        let refuse = |fault: String| {
            let describe =
                |param: &&dyn AnyParam| format!("{} ({})", param.name(), param.describe());
            let all: Vec<_> = day.params.iter().map(describe).collect();
            let all = if all.is_empty() { "no parameters".into() } else { all.join(", ") };
            Error::new(format!("{fault}; the day has {all}"))
        };
        let param = day.params.iter().find(|param| param.name() == name);
        let param = param.ok_or_else(|| refuse(format!("there is no parameter `{name:.40}`")))?;
        let is_changed = param.is_changed_by(value);
        let is_changed =
            is_changed.ok_or_else(|| refuse(format!("`{name}` cannot be `{value:.40}`")))?;
        self.0.retain(|(earlier, _)| *earlier != name);
        self.0.extend(is_changed.then(|| (param.name(), value.into())));
        Ok(())
    }

    /// Each changed parameter's name and value.
    pub fn changes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Does `work` with the parameters of `day` at these values, and its others at their real ones.
    pub fn during<R>(&self, day: &Day, work: impl FnOnce() -> R) -> R {
        if day.params.is_empty() {
            return work();
        }
        let values = day.params.iter().map(|param| {
            let change = self.changes().find(|&(name, _)| name == param.name());
            (param.id(), change.and_then(|(_, text)| param.value(text)))
        });
        scope::run(values.collect(), work)
    }
}
