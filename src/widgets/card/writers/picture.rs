//! Draws a card as a PNG.

use leptos::prelude::document;
use lootwright_engine::blocks::{Block, Blocks, Change, Reader};
use lootwright_engine::{Card, System, icon};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::ui::alert;
use crate::ui::browser::download_blob;
use crate::widgets::card::icon_svg;
use crate::widgets::download::file_name;

const WIDTH: f64 = 880.0;
const MARGIN: f64 = 44.0;
const TILE: f64 = 200.0;
const SERIF: &str = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Charter, Georgia, serif";
const SANS: &str = "system-ui, sans-serif";
const INK: &str = "#ece8df";
const MUTED: &str = "#a9adb8";

/// Sets text down the picture. The first pass only measures, since the canvas must be sized before it is drawn on.
struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    x: f64,
    y: f64,
}

impl Pen<'_> {
    fn write(&mut self, text: &str, style: &str, size: f64, family: &str, color: &str) -> Result<(), JsValue> {
        self.context.set_font(&format!("{style} {size}px {family}"));
        self.context.set_fill_style_str(color);
        let room = WIDTH - MARGIN - self.x;
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ') {
                let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
                if !line.is_empty() && self.context.measure_text(&longer)?.width() > room {
                    self.line(&std::mem::replace(&mut line, word.to_owned()), size, room)?;
                } else {
                    line = longer;
                }
            }
            self.line(&line, size, room)?;
        }
        Ok(())
    }

    fn line(&mut self, text: &str, size: f64, room: f64) -> Result<(), JsValue> {
        self.y += size * 1.35;
        self.context.fill_text_with_max_width(text, self.x, self.y - size * 0.35, room)
    }
}

fn write_block(pen: &mut Pen, block: &Block) -> Result<(), JsValue> {
    let listed = || block.lines().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
    pen.y += 12.0;
    match block {
        Block::Stats(stats) => {
            let own = stats.iter().filter(|stat| stat.change != Change::Added);
            let figures: Vec<_> = own.map(|stat| format!("{}:\u{a0}{}", stat.line.label, stat.line.text)).collect();
            pen.write(&figures.join("   "), "600", 24.0, SANS, INK)
        }
        Block::Terms { .. } => pen.write(&listed(), "600", 24.0, SANS, INK),
        Block::Powers(powers) => powers.iter().try_for_each(|power| {
            pen.write(&power.label, "700", 26.0, SANS, "#ecbb62")?;
            pen.write(&power.text, "400", 25.0, SANS, INK)
        }),
        Block::Affixes(_) => pen.write(&listed(), "400", 25.0, SANS, "#a3a9ff"),
        Block::Set(set) => {
            pen.write(&set.name, "600", 25.0, SANS, "#74d489")?;
            pen.write(&listed(), "400", 25.0, SANS, "#74d489")
        }
        Block::Lore(lore) => pen.write(lore, "italic 400", 28.0, SERIF, "#ecbb62"),
        Block::Quirk(quirk) => pen.write(&format!("Quirk: {quirk}"), "400", 25.0, SANS, MUTED),
        Block::Hook(hook) => pen.write(&format!("Hook: {hook}"), "400", 25.0, SANS, MUTED),
        Block::Curse(name, _) => {
            pen.write(&format!("Curse: {name}"), "700", 26.0, SANS, "#ff8f87")?;
            pen.write(&listed(), "400", 25.0, SANS, INK)
        }
        Block::Note(note) => pen.write(&format!("Note: {note}"), "400", 25.0, SANS, MUTED),
        prose => pen.write(prose.text(), "400", 29.0, SERIF, INK),
    }
}

/// Draws the words, and returns the height that they need.
fn write_card(context: &CanvasRenderingContext2d, blocks: &Blocks, tint: &str) -> Result<f64, JsValue> {
    let mut pen = Pen { context, x: MARGIN + TILE + 32.0, y: MARGIN - 6.0 };
    pen.write(&blocks.title, "600", 44.0, SERIF, INK)?;
    let mut grade = vec![blocks.badge.to_uppercase()];
    grade.extend(blocks.asides.iter().chain(&blocks.price).cloned());
    pen.write(&grade.join("  ·  "), "700", 25.0, SANS, tint)?;
    pen.write(&format!("{}\n{}", blocks.makeup, blocks.class), "400", 25.0, SANS, MUTED)?;

    (pen.x, pen.y) = (MARGIN, pen.y.max(MARGIN + TILE) + 12.0);
    blocks.body.iter().try_for_each(|block| write_block(&mut pen, block))?;
    Ok(pen.y + MARGIN)
}

async fn draw(card: &Card, system: System) -> Result<Blob, JsValue> {
    let (blocks, tint) = (card.compose(system, Reader::GameMaster), icon::gem(card).unwrap_or("#c6cbd4"));
    let image = HtmlImageElement::new()?;
    // Firefox draws no SVG that lacks a size.
    let svg = icon_svg(card).replacen("<svg", "<svg width=\"368\" height=\"368\"", 1);
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg)));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let height = write_card(&context, &blocks, tint)?.ceil();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let boxes = [
        ("#1e212a", [0.0, 0.0, WIDTH, height]),
        (icon::gem(card).unwrap_or("#6f7789"), [0.0, 0.0, WIDTH, 8.0]),
        ("#4b5160", [MARGIN, MARGIN, TILE, TILE]),
    ];
    for (color, [x, y, width, height]) in boxes {
        context.set_fill_style_str(color);
        context.fill_rect(x, y, width, height);
    }
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        MARGIN + 8.0,
        MARGIN + 8.0,
        TILE - 16.0,
        TILE - 16.0,
    )?;
    write_card(&context, &blocks, tint)?;
    let encoded = js_sys::Promise::new(&mut |done, fail| {
        if let Err(error) = canvas.to_blob(&done) {
            let _ = fail.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

pub fn download(card: Card, system: System) {
    wasm_bindgen_futures::spawn_local(async move {
        match draw(&card, system).await {
            Ok(blob) => download_blob(&file_name(&card.item.name, "png"), &blob),
            Err(_) => _ = alert("This browser would not draw the picture. Copy the card as text instead."),
        }
    });
}
