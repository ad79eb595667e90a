//! Fits a card to a ninth of a page, or to two. The measures, in points, are those of `print.css`.

use lootwright_engine::blocks::{Block, Blocks, Change};

const NARROW: f64 = 166.0;
const WIDE: f64 = 344.0;
const HEIGHT: f64 = 224.0;
const ICON: f64 = 40.0;
const LEADING: f64 = 1.2;
/// The type sizes, in quarters of a point.
const SIZES: std::ops::RangeInclusive<u8> = 26..=40;

/// How a card goes on paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub points: f64,
    /// Whether it takes the place of two cards.
    pub is_wide: bool,
}

/// How many lines `text` takes. A letter is 0.44 of its size wide on average, and a line ends three letters short.
fn lines(text: &str, width: f64, size: f64) -> f64 {
    (text.chars().count() as f64 / (width / (size * 0.44) - 3.0)).ceil()
}

fn block_lines(block: &Block, width: f64, size: f64) -> f64 {
    let full = |text: &str| lines(text, width, size);
    let each = || block.lines().into_iter().map(ToString::to_string);
    let listed = || each().map(|line| full(&line)).sum::<f64>();
    match block {
        Block::Stats(stats) => {
            let in_a_row = (width / (size * 4.4)) as usize;
            2.1 * stats.iter().filter(|stat| stat.change != Change::Added).count().div_ceil(in_a_row) as f64
        }
        // They run on, in bold, and none is broken across lines.
        Block::Terms { has_lead, .. } => {
            let lead = usize::from(*has_lead);
            let rest = each().skip(lead).collect::<Vec<_>>().join("  ");
            each().take(lead).map(|line| full(&line)).sum::<f64>() + lines(&rest, width * 0.8, size)
        }
        Block::Powers(powers) => listed() + 0.4 * powers.len().saturating_sub(1) as f64,
        Block::Set(set) => {
            let pieces: Vec<&str> = set.pieces.iter().map(|(_, name)| &**name).collect();
            1.3 + full(&pieces.join(", ")) + listed()
        }
        Block::Note(note) => note.lines().map(|line| full(line).max(1.0)).sum(),
        Block::Quirk(text) | Block::Hook(text) => full(&format!("Quirk. {text}")),
        _ => full(block.text()) + listed(),
    }
}

fn height(blocks: &Blocks, width: f64, size: f64) -> f64 {
    let beside_icon = |text: &str| lines(text, width - ICON, size);
    let grade = format!("{} {} {}", blocks.badge, blocks.asides.join(" "), blocks.price.as_deref().unwrap_or_default());
    let head = 1.3 * lines(&blocks.title, width - ICON, size * 1.5)
        + lines(&grade, width - ICON, size * 1.3)
        + beside_icon(&blocks.makeup)
        + beside_icon(&blocks.class);
    let body: f64 = blocks.body.iter().map(|block| 0.4 + block_lines(block, width, size)).sum();
    ((head + 0.2) * size * LEADING).max(ICON) + body * size * LEADING
}

/// The largest type, from 10 points down to 6.5, at which the card fits. Past that it is twice as wide, and then taller.
pub fn fit(blocks: &Blocks) -> Fit {
    let sizes = || SIZES.rev().map(|quarters| f64::from(quarters) / 4.0);
    let largest = |width| sizes().find(|&size| height(blocks, width, size) <= HEIGHT);
    match largest(NARROW) {
        Some(points) => Fit { points, is_wide: false },
        None => Fit { points: largest(WIDE).unwrap_or(f64::from(*SIZES.start()) / 4.0), is_wide: true },
    }
}

#[cfg(test)]
mod tests {
    use super::{Fit, fit};
    use lootwright_engine::blocks::Reader;
    use lootwright_engine::{Generator, Request, System};

    #[test]
    fn type_shrinks_as_a_note_grows_and_the_card_widens_before_it_is_unreadable() {
        let request = Request::new("print");
        let mut card = Generator::for_request(&request).unwrap().batch(&request).unwrap().cards.remove(0);
        let fits = [0, 100, 5000].map(|words| {
            card.note = "word ".repeat(words);
            fit(&card.compose(System::Generic, Reader::GameMaster))
        });
        assert!(fits[0].points > fits[1].points && !fits[1].is_wide, "{fits:?}");
        assert_eq!(fits[2], Fit { points: 6.5, is_wide: true });
    }
}
