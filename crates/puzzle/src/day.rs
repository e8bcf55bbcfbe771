//! The descriptor through which commands run a day without knowing its types.

use std::fmt;

use aoc_runner::{ArcStr, Runner};

use crate::params::AnyParam;
use crate::show::Film;
use crate::{Error, Result, Rng};

/// One half of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 0 or 1, for arrays that hold something for each part.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// A parsed input, ready to be solved.
pub struct Prepared<'a>(Box<dyn Fn(Part) -> Result<String> + 'a>);

impl<'a> Prepared<'a> {
    #[doc(hidden)]
    pub fn new(solve: impl Fn(Part) -> Result<String> + 'a) -> Self {
        Self(Box::new(solve))
    }

    /// The answer to one part.
    pub fn solve(&self, part: Part) -> Result<String> {
        (self.0)(part)
    }
}

type Generator = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn std::error::Error>>;
type Prepare = for<'a> fn(&'a str) -> Result<Prepared<'a>>;
type Frames = fn(&str, Part, &mut Film) -> Result<()>;

/// One `#[aoc]` function, run through aoc-runner.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// The constructor's name in aoc-runner's `Factory`: `day24_part2` or `day24_part2_plain`.
    constructor: &'static str,
    generator: Generator,
}

impl Solver {
    #[doc(hidden)]
    pub const fn new(constructor: &'static str, generator: Generator) -> Self {
        Self { constructor, generator }
    }

    /// The part that it solves.
    pub fn part(&self) -> Part {
        if self.constructor.split('_').nth(1) == Some("part1") { Part::One } else { Part::Two }
    }

    /// The name of an alternative, such as `plain`. The main solver has none.
    pub fn name(&self) -> Option<&'static str> {
        self.constructor.splitn(3, '_').nth(2)
    }

    /// Runs the solver's generator. The result solves [`Solver::part`] alone.
    pub fn prepare(&self, input: &str) -> Result<Prepared<'static>> {
        let (runner, own_part) = ((self.generator)(ArcStr::from(input))?, self.part());
        Ok(Prepared::new(move |part| {
            if part == own_part {
                Ok(runner.try_run()?.to_string())
            } else {
                Err(Error::unsolved())
            }
        }))
    }
}

/// A day as the commands see it. [`day!`](crate::day!) makes one, named `DAY`.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    year: u16,
    number: u8,
    title: &'static str,
    solvers: &'static [Solver],
    prepare: Option<Prepare>,
    sample: Option<fn(&mut Rng, usize) -> String>,
    small: Option<fn(&mut Rng) -> String>,
    realistic: Option<fn(&str) -> bool>,
    lesson: Option<&'static str>,
    frames: Option<Frames>,
    trim_lines: bool,
    pub(crate) params: &'static [&'static dyn AnyParam],
}

impl Day {
    #[doc(hidden)]
    pub const fn new(
        year: u16,
        number: u8,
        title: &'static str,
        solvers: &'static [Solver],
    ) -> Self {
        Self {
            year,
            number,
            title,
            solvers,
            prepare: None,
            sample: None,
            small: None,
            realistic: None,
            lesson: None,
            frames: None,
            trim_lines: false,
            params: &[],
        }
    }

    #[doc(hidden)]
    pub const fn direct(mut self, prepare: Prepare) -> Self {
        self.prepare = Some(prepare);
        self
    }

    /// Sets the generator of valid inputs. Its second argument is the scale: 1 is a real input's
    /// size, and more is that many times the size, where the puzzle allows.
    pub const fn sample(mut self, generate: fn(&mut Rng, usize) -> String) -> Self {
        self.sample = Some(generate);
        self
    }

    /// Sets the generator of small inputs: valid puzzles of a few lines, with small, close numbers
    /// so that ties, overlaps and edges happen. They need no parameter.
    pub const fn small(mut self, generate: fn(&mut Rng) -> String) -> Self {
        self.small = Some(generate);
        self
    }

    /// Sets a check that a valid input has what all real ones have, and a fair solver may count
    /// on. `compare` keeps to such inputs as it makes one smaller.
    pub const fn realistic(mut self, check: fn(&str) -> bool) -> Self {
        self.realistic = Some(check);
        self
    }

    /// Sets the text of the day's `README.md`, which has its hints, explanation and traps.
    pub const fn lesson(mut self, markdown: &'static str) -> Self {
        self.lesson = Some(markdown);
        self
    }

    /// Sets the function that turns an input into frames, as [`show`](crate::show) describes.
    pub const fn show(mut self, frames: Frames) -> Self {
        self.frames = Some(frames);
        self
    }

    /// Asks the loader to drop white space at the ends of lines. Without this a day gets its
    /// spaces untouched, as some puzzles depend on them.
    pub const fn trim_lines(mut self, trim: bool) -> Self {
        self.trim_lines = trim;
        self
    }

    /// Sets the [`Param`](crate::Param)s that `--set` and `.params` files may change.
    pub const fn params(mut self, params: &'static [&'static dyn AnyParam]) -> Self {
        self.params = params;
        self
    }

    /// The year.
    pub const fn year(&self) -> u16 {
        self.year
    }

    /// The day of December.
    pub const fn number(&self) -> u8 {
        self.number
    }

    /// The puzzle's title.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// Every `#[aoc]` function, alternatives included.
    pub const fn solvers(&self) -> &'static [Solver] {
        self.solvers
    }

    /// What the day gave to [`Day::show`], if it has a picture.
    pub const fn frames(&self) -> Option<Frames> {
        self.frames
    }

    /// What the day gave to [`Day::lesson`].
    pub const fn lesson_text(&self) -> Option<&'static str> {
        self.lesson
    }

    /// Whether `input` passes the day's [`Day::realistic`] check, if it has one.
    pub fn is_realistic(&self, input: &str) -> bool {
        self.realistic.is_none_or(|check| check(input))
    }

    /// Whether the day asked for [`Day::trim_lines`].
    pub const fn trims_lines(&self) -> bool {
        self.trim_lines
    }

    #[doc(hidden)]
    pub const fn has_sample(&self) -> bool {
        self.sample.is_some()
    }

    #[doc(hidden)]
    pub const fn all_params(&self) -> &'static [&'static dyn AnyParam] {
        self.params
    }

    #[doc(hidden)]
    pub fn has_param(&self, name: &str) -> bool {
        self.params.iter().any(|param| param.name() == name)
    }

    /// Parses once for both parts, or gives `None` if the day has only its [`Day::solvers`].
    pub fn prepare<'a>(&self, input: &'a str) -> Option<Result<Prepared<'a>>> {
        self.prepare.map(|prepare| prepare(input))
    }

    /// A generated input, or `None` if the day has no generator.
    pub fn generate(&self, seed: u64, scale: usize) -> Option<String> {
        self.sample.map(|generate| generate(&mut Rng::with_seed(seed), scale))
    }

    /// A small generated input, or `None` if the day has no generator of those.
    pub fn generate_small(&self, seed: u64) -> Option<String> {
        self.small.map(|generate| generate(&mut Rng::with_seed(seed)))
    }
}
