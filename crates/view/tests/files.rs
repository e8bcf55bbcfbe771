//! Writes GIFs, PNGs and counts, and reads them back.

use std::cell::Cell;
use std::collections::HashSet;

use advent_grid::hex::{Hex, Orientation};
use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture, Script};
use advent_puzzle::{Error, Result};
use advent_view::{Palette, Reel};

type Rgb = [u8; 3];
const GREEN: Rgb = [0x6f, 0xe0, 0x78];
const RED: Rgb = [0x9e, 0x16, 0x24];

/// Each frame as a browser would show it, laid over the ones before.
fn decode_gif(reel: &Reel) -> Vec<Grid<Rgb>> {
    let mut bytes = Vec::new();
    reel.write_gif(&mut bytes).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes.as_slice()).unwrap();
    let mut screen = Grid::filled(decoder.width().into(), decoder.height().into(), [0; 3]);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.buffer.len(), 4 * screen.cells().len());
        for (pixel, new) in screen.cells_mut().iter_mut().zip(frame.buffer.chunks(4)) {
            if new[3] > 0 {
                pixel.copy_from_slice(&new[..3]);
            }
        }
        frames.push(screen.clone());
    }
    frames
}

fn decode_png(reel: &Reel) -> Grid<Rgb> {
    let mut bytes = Vec::new();
    reel.write_png(&mut bytes).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    Grid::from_cells(width as usize, pixels.as_chunks().0.to_vec()).unwrap()
}

/// The first pixel of each patch of a colour. Seams keep tiles apart, so a patch is a tile.
fn tiles(image: &Grid<Rgb>, colour: Rgb) -> Vec<Point> {
    let mut left: HashSet<_> = image.find_all(|&pixel| pixel == colour).collect();
    let erase_patch = |&first: &Point| {
        let (is_new, mut stack) = (left.contains(&first), vec![first]);
        while let Some(pixel) = stack.pop() {
            if left.remove(&pixel) {
                stack.extend(pixel.neighbours4());
            }
        }
        is_new
    };
    image.find_all(|&pixel| pixel == colour).filter(erase_patch).collect()
}

fn counts(reel: &Reel) -> anyhow::Result<String> {
    let mut text = Vec::new();
    reel.write_counts(&mut text)?;
    Ok(String::from_utf8(text)?)
}

fn small(script: Script) -> Reel {
    let mut reel = Reel::new(script);
    reel.size = 160;
    reel
}

/// A bar that is one cell longer at each step, with a moment in between.
fn bar(film: &mut Film) -> Result<()> {
    film.captions("Day", "cells");
    (1..=5).try_for_each(|step| {
        let cells = |colour| {
            Picture::squares(Colour::Dark).mark(colour, (0..step).map(|x| Point::new(-x, 0)))
        };
        film.partial_frame(step as u64, step - 1, || cells(Colour::Red))?;
        film.frame(step as u64, step, || cells(Colour::Green))
    })
}

#[test]
fn a_gif_has_every_frame_and_holds_still_while_the_pattern_grows() {
    let frames = decode_gif(&small(&bar));
    let tile_counts =
        |colour| frames.iter().map(|frame| tiles(frame, colour).len()).collect::<Vec<_>>();
    assert_eq!(tile_counts(GREEN), [0, 1, 0, 2, 0, 3, 0, 4, 0, 5]);
    assert_eq!(tile_counts(RED), [1, 0, 2, 0, 3, 0, 4, 0, 5, 0]);
    assert_eq!(tiles(&frames[1], GREEN).last(), tiles(&frames[9], GREEN).last());
    assert!(frames[9] == decode_png(&small(&bar)));
}

#[test]
fn a_png_is_the_end_of_the_chosen_step_in_the_chosen_palette() {
    let mut reel = small(&bar);
    reel.steps = 3..=3;
    assert_eq!(tiles(&decode_png(&reel), GREEN).len(), 3);
    reel.palette = Palette::Ocean;
    assert_eq!(tiles(&decode_png(&reel), [0xff, 0xbe, 0x46]).len(), 3);
}

#[test]
fn hexagons_stay_apart_and_sit_where_the_grid_layer_puts_them() {
    for orientation in [Orientation::Pointy, Orientation::Flat] {
        for size in [80, 110, 160, 400] {
            let ring = || Hex::new(0, 0).ring(3);
            let script = |film: &mut Film| {
                film.frame(0, 0, || {
                    Picture::hexes(orientation, Colour::Red).mark_hexes(Colour::Green, ring())
                })
            };
            let mut reel = Reel::new(&script);
            reel.size = size;
            let found = tiles(&decode_png(&reel), GREEN);
            let mut centres: Vec<_> = ring().map(|hex| hex.centre(orientation, 1.0)).collect();
            centres.sort_by_key(|&[x, y]| ((y * 8.0).round() as i64, (x * 8.0).round() as i64));
            assert_eq!(found.len(), centres.len());
            let scale = (found[17].y - found[0].y) as f64 / (centres[17][1] - centres[0][1]);
            for (tile, centre) in found.iter().zip(&centres) {
                let x = (tile.x - found[0].x) as f64 / scale - (centre[0] - centres[0][0]);
                let y = (tile.y - found[0].y) as f64 / scale - (centre[1] - centres[0][1]);
                assert!(x.hypot(y) < 0.5, "{orientation:?} at {size}: off by {x}, {y}");
            }
        }
    }
}

#[test]
fn slices_stand_side_by_side() {
    let slice =
        |z| (Point::new(z, 0), String::new(), Picture::grid(Grid::filled(2, 2, Colour::Green)));
    let script = |film: &mut Film| film.frame(0, 0, || Picture::slices((-1..=1).map(slice)));
    let found = tiles(&decode_png(&small(&script)), GREEN);
    let pitch = found[1].x - found[0].x;
    let columns: Vec<_> = found.iter().map(|tile| (tile.x - found[0].x) / pitch).collect();
    assert_eq!(columns, [0, 1, 3, 4, 6, 7, 0, 1, 3, 4, 6, 7]);
}

#[test]
fn a_long_run_is_sampled_without_drawing_the_rest() {
    let drawn = Cell::new(0);
    let script = |film: &mut Film| {
        (0..=300_000).try_for_each(|step| {
            film.frame(step, step, || {
                drawn.set(drawn.get() + 1);
                Picture::grid(Grid::filled(1 + step as usize / 100_000, 1, Colour::Green))
            })
        })
    };
    let mut reel = small(&script);
    reel.most_frames = Some(4);
    let lengths: Vec<_> = decode_gif(&reel).iter().map(|frame| tiles(frame, GREEN).len()).collect();
    assert_eq!(lengths, [1, 2, 3, 4]);
    assert_eq!(drawn.get(), 8, "each is drawn to be measured and to be written");
    reel.most_frames = Some(2);
    assert_eq!(counts(&reel).unwrap(), "Step 0: 0 cells\nStep 300000: 300000 cells\n");
}

#[test]
fn lone_cells_far_apart_still_show() {
    let far = |x| {
        move |film: &mut Film| {
            film.frame(0, 2, || {
                Picture::squares(Colour::Dark)
                    .mark(Colour::Green, [Point::ORIGIN, Point::new(x, 9)])
            })
        }
    };
    let image = decode_png(&small(&far(200_000)));
    assert_eq!(image.find_all(|&[red, green, _]| green > 100 && green / 3 > red / 2).count(), 2);
    let refusal = small(&far(i64::MIN)).write_png(&mut Vec::new()).unwrap_err();
    assert!(refusal.to_string().starts_with("a cell is beyond the limit"));
}

#[test]
fn counts_have_a_line_for_each_whole_step() {
    let mut reel = Reel::new(&bar);
    reel.steps = 2..=4;
    assert_eq!(counts(&reel).unwrap(), "Day 2: 2 cells\nDay 3: 3 cells\nDay 4: 4 cells\n");
    reel.steps = 6..=6;
    assert_eq!(
        counts(&reel).unwrap_err().to_string(),
        "there is no such step to show: the last is 5"
    );

    let escape = |film: &mut Film| film.frame(0, "\x1b[2J", || Picture::squares(Colour::Dark));
    assert_eq!(counts(&Reel::new(&escape)).unwrap(), "Step 0: ?[2J cells\n");
}

#[test]
fn a_failing_run_gives_its_own_error() {
    let script = |film: &mut Film| bar(film).and(Err(Error::new("no floor").at(3, 4)));
    let failure = Reel::new(&script).write_gif(&mut Vec::new()).unwrap_err();
    assert_eq!(failure.downcast::<Error>().unwrap(), Error::new("no floor").at(3, 4));
}
