package calibrate

const RecentGames, PerGame = recentGames, perGame
