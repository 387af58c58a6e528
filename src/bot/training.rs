//! What `examples/trainer` needs of the bot's insides. None of it is promised: any release may change it.

use super::Bot;
pub use super::model::layout::*;
pub use super::model::{
    Network, Policy, Survey, heuristic, move_features, policy::LOGIT_ONE, position_features,
};

/// The bot, playing the games of `net` with other weights. `None` if they are not of the net's length.
pub fn with_weights(mut bot: Bot, net: Net, weights: &'static [u8]) -> Option<Bot> {
    bot.weights[net as usize] = weights;
    bot.clear();
    (weights.len() == net.layout().policy_outputs.end).then_some(bot)
}
