//! GIF and PNG files.

use std::borrow::Cow;
use std::io::Write;

use advent_grid::Point;
use advent_puzzle::show::{Colour, Frame};
use anyhow::{Result, ensure};

use crate::Reel;
use crate::canvas::{Canvas, LETTER};
use crate::layout::Layout;
use crate::paint::paint;
use crate::palette::{Inks, UNCHANGED, ink};
use crate::reel::{Selection, caption};

const GIF_FRAMES: u64 = 400;
/// What happens within a step cannot be followed once frames are left out.
const GIF_FRAMES_WITH_PARTIAL: u64 = 4000;
const MARGIN: i64 = 8;
/// The room for one character of a label, with a little space under it.
const LABEL_LETTER: Point = Point::new(LETTER, LETTER + 2);

impl Reel<'_> {
    /// Writes an animation that loops, and rests on its last frame.
    pub fn write_gif(&self, out: &mut dyn Write) -> Result<()> {
        let all = self.count(true)?;
        let usual = if all.has_partial { GIF_FRAMES_WITH_PARTIAL } else { GIF_FRAMES };
        let selection = all.at_most(self.most_frames.unwrap_or(usual));
        let mut page = Page::new(self, selection)?;
        let (width, height) = (page.canvas.size.x as u16, page.canvas.size.y as u16);
        let mut encoder = gif::Encoder::new(out, width, height, page.inks.colours.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;

        // In hundredths of a second: some ten seconds in all, at a pace that the eye can follow.
        let delay = (1000 / selection.chosen).clamp(6, 60) as u16;
        let mut shown = vec![UNCHANGED; page.canvas.pixels.len()];
        let mut left = selection.chosen;
        self.sample("drawing", selection, &mut |frame| {
            page.draw(frame);
            for (new, old) in page.canvas.pixels.iter_mut().zip(&mut shown) {
                (*new, *old) = (if new == old { UNCHANGED } else { *new }, *new);
            }
            left -= 1;
            Ok(encoder.write_frame(&gif::Frame {
                width,
                height,
                delay: if left == 0 { 200 } else { delay },
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                buffer: Cow::Borrowed(&page.canvas.pixels),
                ..gif::Frame::default()
            })?)
        })?;
        encoder.into_inner()?;
        Ok(())
    }

    /// Writes the last frame within the steps.
    pub fn write_png(&self, out: &mut dyn Write) -> Result<()> {
        let selection = self.count(true)?.at_most(1);
        let mut page = Page::new(self, selection)?;
        self.sample("drawing", selection, &mut |frame| {
            page.draw(frame);
            Ok(())
        })?;
        let Canvas { size, pixels } = page.canvas;
        let mut encoder = png::Encoder::new(out, size.x as u32, size.y as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(page.inks.colours.as_flattened());
        // Differences between indexes mean nothing, so filters only cost time.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        Ok(writer.finish()?)
    }
}

/// The cells, with a margin around them and the caption below.
struct Page {
    canvas: Canvas,
    inks: Inks,
    layout: Layout,
    origin: Point,
    caption_scale: i64,
}

impl Page {
    fn new(reel: &Reel, selection: Selection) -> Result<Self> {
        ensure!((16..=4096).contains(&reel.size), "an image's size is from 16 to 4096 pixels");
        let (extent, size) = (reel.measure(selection)?, i64::from(reel.size));
        let layout = Layout::fit(extent, Point::new(size, size), LABEL_LETTER);
        ensure!(
            layout.fits(Point::new(size, size)),
            "the slices do not fit an image of {size} pixels; ask for a larger size"
        );
        let sheet = layout.sheet_size();
        let text_width = extent.longest_caption.min(100) as i64 * LETTER;
        let caption_scale = (sheet.x / text_width.max(1)).clamp(1, 2);
        let width = sheet.x.max(text_width) + 2 * MARGIN;
        let canvas = Canvas::new(Point::new(width, sheet.y + caption_scale * LETTER + 3 * MARGIN));
        let origin = Point::new((width - sheet.x) / 2, MARGIN);
        Ok(Self { canvas, inks: Inks::new(reel.palette), layout, origin, caption_scale })
    }

    fn draw(&mut self, frame: &Frame) {
        let picture = frame.picture();
        paint(&mut self.canvas, &picture, &self.layout, self.origin, &self.inks);
        let white = ink(Colour::White);
        for panel in picture.panels.iter().filter(|_| self.layout.label_height > 0) {
            let corner = self.layout.panel(panel.slot, self.origin).start;
            self.canvas.write(&panel.label, corner - Point::new(0, LABEL_LETTER.y), 1, white);
        }
        let corner = Point::new(MARGIN, self.layout.sheet_size().y + 2 * MARGIN);
        self.canvas.write(&caption(frame), corner, self.caption_scale, white);
    }
}
