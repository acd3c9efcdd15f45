//! The pictures that can be coloured. They are Twemoji's, and the scenery is model-labelled.

use std::sync::OnceLock;

use twemoji_assets::svg_twemoji_asset;

use super::crayon::Crayon;
use super::scene::Scene;

pub(super) const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];

pub(super) struct Picture {
    pub name: &'static str,
    pub season: &'static str,
    svg: &'static str,
    sky: Crayon,
    ground: Crayon,
    scene: OnceLock<Scene>,
}

macro_rules! pictures {
    ($($name:literal $emoji:tt $sky:ident $ground:ident $season:literal,)*) => {
        pub(super) const NAMES: &[&str] = &[$($name),*];
        pub(super) static ALL: [Picture; NAMES.len()] = [$(Picture {
            name: $name,
            season: $season,
            svg: svg_twemoji_asset!($emoji).data.0,
            sky: Crayon::$sky,
            ground: Crayon::$ground,
            scene: OnceLock::new(),
        }),*];
    };
}

// A stored board names its picture, so none that was released may change or go.
pictures! {
    "aeroplane" "✈" Yellow Yellow "summer",
    "apple" "🍎" LightBlue Brown "autumn",
    "banana" "🍌" Blue Brown "",
    "bear" "🐻" LightBlue Green "",
    "bell" "🔔" Red Green "winter",
    "blossom" "🌸" Green Green "spring",
    "bus" "🚌" Yellow Green "",
    "butterfly" "🦋" Yellow Green "spring",
    "cactus" "🌵" LightBlue Yellow "summer",
    "car" "🚗" Yellow Grey "",
    "carrot" "🥕" LightBlue Brown "autumn",
    "cherries" "🍒" LightBlue LightBlue "summer",
    "chick" "🐤" LightBlue Green "spring",
    "clover" "🍀" Yellow Brown "spring",
    "crab" "🦀" LightBlue Yellow "summer",
    "crown" "👑" Purple Red "",
    "dinosaur" "🦕" Yellow Green "",
    "dog" "🐶" LightBlue Green "",
    "dolphin" "🐬" Yellow Green "summer",
    "doughnut" "🍩" LightBlue Yellow "",
    "duck" "🦆" LightBlue Blue "spring",
    "elephant" "🐘" LightBlue Yellow "",
    "fir" "🌲" LightBlue White "winter",
    "fish" "🐟" Green Yellow "summer",
    "fox" "🦊" LightBlue Green "autumn",
    "frog" "🐸" LightBlue Blue "spring",
    "heart" "❤" Yellow Yellow "",
    "helicopter" "🚁" LightBlue Green "",
    "ladybird" "🐞" Green Green "spring",
    "lemon" "🍋" Blue Brown "summer",
    "lion" "🦁" LightBlue Green "",
    "lorry" "🚚" LightBlue Green "",
    "maple-leaf" "🍁" Yellow Green "autumn",
    "moon" "🌙" Blue Green "winter",
    "mouse" "🐭" Yellow Green "",
    "mushroom" "🍄" LightBlue Green "autumn",
    "octopus" "🐙" LightBlue Yellow "summer",
    "owl" "🦉" Blue Green "autumn",
    "palm" "🌴" LightBlue Yellow "summer",
    "pear" "🍐" Yellow Brown "autumn",
    "penguin" "🐧" LightBlue LightBlue "winter",
    "pig" "🐷" LightBlue Green "",
    "present" "🎁" LightBlue Green "winter",
    "pumpkin" "🎃" Purple Green "autumn",
    "rabbit" "🐰" LightBlue Green "spring",
    "rainbow" "🌈" LightBlue LightBlue "spring",
    "rocket" "🚀" Purple Purple "",
    "sailing-boat" "⛵" LightBlue Blue "summer",
    "snail" "🐌" LightBlue Green "autumn",
    "snowman" "⛄" LightBlue Blue "winter",
    "socks" "🧦" Yellow Green "winter",
    "star" "⭐" Blue Green "winter",
    "strawberry" "🍓" Yellow Yellow "summer",
    "sun" "🌞" LightBlue LightBlue "summer",
    "sunflower" "🌻" LightBlue LightBlue "summer",
    "tree" "🌳" LightBlue Yellow "spring",
    "tulip" "🌷" LightBlue Brown "spring",
    "turtle" "🐢" LightBlue Yellow "",
    "umbrella" "☂" LightBlue Green "autumn",
    "watermelon" "🍉" Yellow Blue "summer",
    "whale" "🐳" Yellow Green "summer",
}

impl Picture {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|picture| picture.name == name)
    }

    pub fn scene(&self) -> &Scene {
        self.scene.get_or_init(|| Scene::new(self.svg, self.sky, self.ground))
    }
}
