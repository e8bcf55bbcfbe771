//! Times as a Markdown table and an SVG bar chart.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use advent_run::plan::Micros;
use anyhow::{Context, Result};

use super::Timing;
use crate::running::input::Source;
use crate::screen::terminal::duration;

const ROW_HEIGHT: usize = 16;
const TOP: usize = 28;
const LABEL_WIDTH: f64 = 250.0;
const DECADE_WIDTH: f64 = 80.0;
/// The axis is logarithmic, from a tenth of a microsecond.
const DECADES: [&str; 8] = ["0.1 µs", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"];

pub fn write(folder: &Path, timings: &[Timing]) -> Result<()> {
    let timings: Vec<_> = timings.iter().filter(|timing| timing.succeeded()).collect();
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("times.md"), markdown(&timings)?)?;
        Ok(fs::write(folder.join("times.svg"), svg(&timings)?)?)
    };
    write().with_context(|| format!("cannot write the report into {}", folder.display()))
}

fn markdown(timings: &[&Timing]) -> Result<String> {
    let mut page = String::from(
        "# Times\n\nWritten by `bench --report`. Each time is the median of repeated runs, from text in memory.\n\n\
         ![Each day's total time](times.svg)\n\n\
         | Day | Title | Input | Parse | Part 1 | Part 2 | Total |\n|---|---|---|--:|--:|--:|--:|\n",
    );
    let times = |Micros { parse, part1, part2, total }| {
        [parse, part1, part2, total].map(duration).join(" | ")
    };
    for Timing { title, report, .. } in timings {
        let input = if report.source == Source::Sample { "sample" } else { "real" };
        writeln!(
            page,
            "| {} | {} | {input} | {} |",
            report.date(),
            escape(title),
            times(report.micros)
        )?;
    }
    let all: Vec<_> = timings.iter().map(|timing| timing.report.micros).collect();
    writeln!(page, "| Total | | | {} |", times(Micros::reduce(&all, |each| each.iter().sum())))?;
    Ok(page)
}

fn svg(timings: &[&Timing]) -> Result<String> {
    let (width, height) =
        (LABEL_WIDTH + DECADE_WIDTH * DECADES.len() as f64, TOP + ROW_HEIGHT * timings.len() + 8);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='11'>\n\
         <rect width='100%' height='100%' fill='#fdfdf8'/>\n"
    );
    for (decade, label) in DECADES.iter().enumerate() {
        let x = LABEL_WIDTH + DECADE_WIDTH * decade as f64;
        writeln!(svg, "<line x1='{x}' x2='{x}' y1='22' y2='{height}' stroke='#ddd'/>")?;
        writeln!(svg, "<text x='{x}' y='16' text-anchor='middle' fill='#555'>{label}</text>")?;
    }
    for (row, Timing { title, report, .. }) in timings.iter().enumerate() {
        let (top, total) = (TOP + ROW_HEIGHT * row, report.micros.total);
        let length = (total.log10() + 1.0).clamp(0.02, DECADES.len() as f64 - 0.8) * DECADE_WIDTH;
        let colour = ["#2e8b57", "#c0392b"][usize::from(report.year % 2)];
        let (baseline, end) = (top + 10, LABEL_WIDTH + length + 4.0);
        writeln!(svg, "<text x='8' y='{baseline}'>{} {}</text>", report.date(), escape(title))?;
        writeln!(
            svg,
            "<rect x='{LABEL_WIDTH}' y='{top}' width='{length:.1}' height='12' fill='{colour}'/>"
        )?;
        writeln!(svg, "<text x='{end:.1}' y='{baseline}'>{}</text>", duration(total))?;
    }
    Ok(svg + "</svg>\n")
}

/// Character references mean the same in Markdown and XML.
pub fn escape(text: &str) -> String {
    let escape =
        |c: char| if "<>&|*_`[]\\".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().filter(|c| !c.is_control()).map(escape).collect()
}
