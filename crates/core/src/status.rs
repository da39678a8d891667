/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Another move may be made.
    Playing,
    /// The player has won.
    Won,
    /// The game is over, and the player has not won.
    Lost,
}
