//! The core's types, declared again for UniFFI. The compiler checks each against its original, where its docs are.

use fivefold::{
    Advert, Area, Block, Board, Card, Command, Cue, Destination, Device, Effect, Figure, Frame, Gestures, Haptic, Ink,
    Item, Layer, Mark, Needs, Notice, Page, Palette, Panel, Phase, Phrases, Picture, Screen, Segment, Spot, Sprite,
    SpriteFrame, Touch, Viewport,
};

#[uniffi::remote(Record)]
struct Device {
    languages: Vec<String>,
    today: String,
    dark: bool,
    reduced_motion: bool,
}

#[uniffi::remote(Enum)]
enum Effect {
    Open { route: String },
    Show { route: String },
    Share { text: String },
    Export { name: String },
    Import,
    SystemSettings,
}

#[uniffi::remote(Enum)]
enum Destination {
    Nearby { address: String },
    Server { url: String },
}

#[uniffi::remote(Record)]
struct Needs {
    advert: Option<Advert>,
    browse: bool,
    listen: bool,
    screen_on: bool,
}

#[uniffi::remote(Record)]
struct Advert {
    name: String,
    port: u16,
}

#[uniffi::remote(Record)]
struct Viewport {
    width: f32,
    height: f32,
}

#[uniffi::remote(Enum)]
enum Gestures {
    Taps,
    Drags,
    Swipes { area: Area },
}

#[uniffi::remote(Enum)]
enum Phase {
    Down,
    Moved,
    Up,
    Cancelled,
}

#[uniffi::remote(Record)]
struct Touch {
    phase: Phase,
    x: f32,
    y: f32,
}

#[uniffi::remote(Record)]
struct Frame {
    marks: Vec<Mark>,
    cues: Vec<Cue>,
    announcement: Option<String>,
    stale: bool,
    think: bool,
    again: bool,
}

#[uniffi::remote(Record)]
struct SpriteFrame {
    sprites: Vec<Sprite>,
    layers: Vec<Layer>,
    frame: Frame,
}

#[uniffi::remote(Record)]
struct Sprite {
    slot: u32,
    layers: Vec<Layer>,
}

#[uniffi::remote(Enum)]
enum Layer {
    Marks { marks: Vec<Mark> },
    Stamp { slot: u32, x: f32, y: f32, scale: f32 },
}

#[uniffi::remote(Record)]
struct Cue {
    sound: Option<String>,
    haptic: Option<Haptic>,
}

#[uniffi::remote(Enum)]
enum Haptic {
    Tick,
    Knock,
    Success,
    Failure,
}

#[uniffi::remote(Record)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[uniffi::remote(Enum)]
enum Ink {
    Solid { colour: u32 },
    Linear { x1: f32, y1: f32, x2: f32, y2: f32, start: u32, end: u32 },
    Radial { x: f32, y: f32, radius: f32, inner: u32, outer: u32 },
}

#[uniffi::remote(Enum)]
enum Segment {
    MoveTo { x: f32, y: f32 },
    LineTo { x: f32, y: f32 },
    QuadTo { x1: f32, y1: f32, x: f32, y: f32 },
    CurveTo { x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32 },
    Close,
}

#[uniffi::remote(Enum)]
enum Mark {
    Slab { area: Area, radius: f32, ink: Ink },
    Disc { x: f32, y: f32, radius: f32, ink: Ink },
    Patch { segments: Vec<Segment>, ink: Ink },
    Stroke { segments: Vec<Segment>, width: f32, ink: Ink },
    Lettering { text: String, x: f32, y: f32, size: f32, colour: u32 },
    Shadow { area: Area, radius: f32, blur: f32, colour: u32 },
}

#[uniffi::remote(Record)]
struct Picture {
    width: f32,
    height: f32,
    marks: Vec<Mark>,
}

#[uniffi::remote(Record)]
struct Palette {
    background: u32,
    surface: u32,
    tint: u32,
    line: u32,
    ink: u32,
    muted: u32,
    accent: u32,
    on_accent: u32,
}

#[uniffi::remote(Enum)]
enum Screen {
    Listing { page: Page },
    Playing { board: Board },
}

#[uniffi::remote(Record)]
struct Command {
    label: String,
    icon: Option<Picture>,
    action: String,
    enabled: bool,
}

#[uniffi::remote(Record)]
struct Page {
    title: String,
    palette: Palette,
    toolbar: Vec<Command>,
    cards: Vec<Card>,
    blocks: Vec<Block>,
    commands: Vec<Command>,
}

#[uniffi::remote(Record)]
struct Card {
    title: String,
    caption: String,
    prompt: String,
    picture: Picture,
    palette: Palette,
    action: String,
}

#[uniffi::remote(Record)]
struct Block {
    heading: Option<String>,
    items: Vec<Item>,
}

#[uniffi::remote(Enum)]
enum Item {
    Prose {
        text: String,
    },
    Illustration {
        picture: Picture,
        description: String,
    },
    Entry {
        badge: Option<Picture>,
        title: String,
        detail: Option<String>,
        value: Option<String>,
        action: Option<String>,
    },
    Toggle {
        title: String,
        on: bool,
        action: String,
    },
    Choice {
        title: String,
        choices: Vec<Command>,
        chosen: u32,
    },
    Field {
        title: String,
        text: String,
        placeholder: String,
        submit: Option<String>,
        action: String,
    },
    Figures {
        figures: Vec<Figure>,
    },
    Tiles {
        tiles: Vec<Command>,
    },
}

#[uniffi::remote(Record)]
struct Board {
    title: String,
    palette: Palette,
    figures: Vec<Figure>,
    status: String,
    tools: Vec<Command>,
    panel: Option<Panel>,
    menu: Vec<Command>,
}

#[uniffi::remote(Record)]
struct Figure {
    label: String,
    value: String,
    badge: Option<Picture>,
    progress: Option<f32>,
    active: bool,
}

#[uniffi::remote(Record)]
struct Panel {
    title: String,
    text: String,
    commands: Vec<Command>,
}

#[uniffi::remote(Record)]
struct Spot {
    area: Area,
    label: String,
    tap: Option<Command>,
    others: Vec<Command>,
}

#[uniffi::remote(Record)]
struct Notice {
    text: String,
    command: Option<Command>,
}

#[uniffi::remote(Record)]
struct Phrases {
    back: String,
    more: String,
    failure: String,
    exported: String,
}
