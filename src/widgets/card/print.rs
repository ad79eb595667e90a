//! Fits a card to a ninth of a page. The measures, in points, are those of `print.css`.

use lootwright_engine::blocks::{Block, Blocks, Change};

const WIDTH: f64 = 166.0;
const HEIGHT: f64 = 226.0;
const ICON: f64 = 40.0;
const LEADING: f64 = 1.2;

/// How many lines `text` takes. A letter is about half as wide as it is high; the rest allows for ragged line ends.
fn lines(text: &str, width: f64, size: f64) -> f64 {
    (text.chars().count() as f64 * size * 0.56 / width).ceil()
}

fn block_lines(block: &Block, size: f64) -> f64 {
    let full = |text: &str| lines(text, WIDTH, size);
    let listed = || block.lines().iter().map(|line| full(&line.to_string())).sum::<f64>();
    match block {
        Block::Stats(stats) => {
            2.3 * stats.iter().filter(|stat| stat.change != Change::Added).count().div_ceil(5) as f64
        }
        Block::Set(set) => {
            let pieces: Vec<&str> = set.pieces.iter().map(|(_, name)| &**name).collect();
            1.5 + full(&pieces.join(", ")) + listed()
        }
        // The serif face is narrower.
        Block::Prose(text) | Block::Lore(text) => lines(text, WIDTH * 1.12, size),
        Block::Note(note) => note.lines().map(|line| full(line).max(1.0)).sum(),
        Block::Quirk(text) | Block::Hook(text) => 0.4 + full(&format!("Quirk. {text}")),
        _ => 0.4 + full(block.text()) + listed(),
    }
}

fn height(blocks: &Blocks, size: f64) -> f64 {
    let beside_icon = |text: &str| lines(text, WIDTH - ICON, size);
    let grade = format!("{} {} {}", blocks.badge, blocks.asides.join(" "), blocks.price.as_deref().unwrap_or_default());
    let head = 1.35 * lines(&blocks.title, WIDTH - ICON, size * 1.35)
        + 1.2 * beside_icon(&grade)
        + beside_icon(&blocks.makeup)
        + beside_icon(&blocks.class);
    let body: f64 = blocks.body.iter().map(|block| block_lines(block, size)).sum();
    (head * size * LEADING).max(ICON) + (body + 1.5) * size * LEADING
}

/// The largest type size, from 9 points down to 4, at which the card fits.
pub fn type_size(blocks: &Blocks) -> f64 {
    let mut sizes = (16..=36).rev().map(|quarters| f64::from(quarters) / 4.0);
    sizes.find(|&size| height(blocks, size) <= HEIGHT).unwrap_or(4.0)
}

#[cfg(test)]
mod tests {
    use lootwright_engine::blocks::Reader;
    use lootwright_engine::{Generator, Request, System};

    #[test]
    fn type_shrinks_as_a_note_grows_and_stops_at_four_points() {
        let request = Request::new("print");
        let mut card = Generator::for_request(&request).unwrap().batch(&request).unwrap().cards.remove(0);
        let sizes = [0, 100, 5000].map(|words| {
            card.note = "word ".repeat(words);
            super::type_size(&card.compose(System::Generic, Reader::GameMaster))
        });
        assert!(sizes[0] > sizes[1] && sizes[1] > 4.0 && sizes[2] == 4.0, "{sizes:?}");
    }
}
