//! The crayons of a usual box, and the picture's own colours that each stands for.

use serde::{Deserialize, Serialize};

use crate::base::{Choice, choices};
use crate::draw::Color;

choices! {
    #[derive(Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Crayon {
        Red = "red", Orange = "orange", Yellow = "yellow", Green = "green", LightBlue = "light-blue", Blue = "blue",
        Purple = "purple", Pink = "pink", Brown = "brown", Grey = "grey", Black = "black", White = "white",
    }
}

/// For each crayon. The key is printed in the first.
const SHADES: [&[u32]; 12] = [
    &[0xdd2e44, 0xbe1931, 0xa0041e],
    &[0xf4900c, 0xffac33, 0xe27022],
    &[0xffd84d, 0xffcc4d, 0xffd983, 0xffe8b6],
    &[0x77b255, 0x5c913b, 0x3e721d, 0xa6d388, 0xc6e5b3],
    &[0xbbddf5, 0x88c9f9],
    &[0x3b88c3, 0x55acee, 0x226699],
    &[0x9266cc, 0xaa8dd8, 0x744eaa, 0x553788, 0xcbb7ea],
    &[0xf4abba, 0xea596e],
    &[0xa5603f, 0xc1694f, 0x662113, 0xd99e82],
    &[0x99aab5, 0x66757f, 0xccd6dd],
    &[0x292f33, 0x000000],
    &[0xffffff, 0xe1e8ed],
];

fn channels(shade: u32) -> [u8; 3] {
    let [_, red, green, blue] = shade.to_be_bytes();
    [red, green, blue]
}

impl Crayon {
    pub fn nearest(to: [u8; 3]) -> Self {
        let distance = |shade: &u32| {
            channels(*shade).into_iter().zip(to).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum::<u32>()
        };
        Self::ALL
            .iter()
            .copied()
            .min_by_key(|crayon| SHADES[*crayon as usize].iter().map(distance).min())
            .unwrap_or(Self::White)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn color(self) -> Color {
        let [red, green, blue] = channels(SHADES[self as usize][0]);
        Color(red, green, blue)
    }
}
