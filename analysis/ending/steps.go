package ending

import (
	"kibitz/analysis/feature"
	"kibitz/engine/rules"
)

// Step is a kind of move in the method of an ending.
type Step string

// The steps of the basic mates.
const (
	Ladder         Step = "ladder"
	ShrinkBox      Step = "shrinkBox"
	KingHelps      Step = "kingHelps"
	RightCorner    Step = "rightCorner"
	LeaveAMove     Step = "leaveAMove"
	KeepPiecesSafe Step = "keepPiecesSafe"
)

// The steps of pawn endings.
const (
	Run                 Step = "run"
	EnterSquare         Step = "enterSquare"
	KeySquare           Step = "keySquare"
	FarKeySquare        Step = "farKeySquare"
	Opposition          Step = "opposition"
	DistantOpposition   Step = "distantOpposition"
	Outflank            Step = "outflank"
	KingFirst           Step = "kingFirst"
	SpareMove           Step = "spareMove"
	SingleStep          Step = "singleStep"
	SaveSpareMoves      Step = "saveSpareMoves"
	SeventhWithoutCheck Step = "seventhWithoutCheck"
	StraightBack        Step = "straightBack"
	GetInFront          Step = "getInFront"
	AttackPawn          Step = "attackPawn"
	Shoulder            Step = "shoulder"
	Corner              Step = "corner"
	BarCorner           Step = "barCorner"
	KnightFile          Step = "knightFile"
	LockIn              Step = "lockIn"
	OtherPawn           Step = "otherPawn"
	Race                Step = "race"
	CatchPawn           Step = "catchPawn"
	Escort              Step = "escort"
	TwoGoals            Step = "twoGoals"
	CriticalSquare      Step = "criticalSquare"
	MeetTheCapture      Step = "meetTheCapture"
	FromBehind          Step = "fromBehind"
	Triangulate         Step = "triangulate"
	Raid                Step = "raid"
	Decoy               Step = "decoy"
	LeavePawnGuarded    Step = "leavePawnGuarded"
	BreakAtTwo          Step = "breakAtTwo"
	BreakThrough        Step = "breakThrough"
	Forestall           Step = "forestall"
	KingToWing          Step = "kingToWing"
)

// The steps of a piece against a pawn.
const (
	BlockWithQueen  Step = "blockWithQueen"
	CheckOrPin      Step = "checkOrPin"
	KingApproaches  Step = "kingApproaches"
	StalemateCorner Step = "stalemateCorner"
	ReachSeventh    Step = "reachSeventh"
	KingBack        Step = "kingBack"
	RookBehindEnemy Step = "rookBehindEnemy"
	GainTempo       Step = "gainTempo"
	CutOffRank      Step = "cutOffRank"
	CrossFirst      Step = "crossFirst"
	KnightPromotion Step = "knightPromotion"
	DominateKnight  Step = "dominateKnight"
	KnightInFront   Step = "knightInFront"
	KnightCheck     Step = "knightCheck"
)

// The steps of rook endings.
const (
	RookBehind       Step = "rookBehind"
	CutOffFile       Step = "cutOffFile"
	KingToPawn       Step = "kingToPawn"
	KingToSixth      Step = "kingToSixth"
	KingInFront      Step = "kingInFront"
	DriveOff         Step = "driveOff"
	Bridge           Step = "bridge"
	BlockCheck       Step = "blockCheck"
	WalkOut          Step = "walkOut"
	ThirdRank        Step = "thirdRank"
	CheckFromBehind  Step = "checkFromBehind"
	FromTheFront     Step = "fromTheFront"
	KeepChecking     Step = "keepChecking"
	BackRank         Step = "backRank"
	SwitchSides      Step = "switchSides"
	ShortSide        Step = "shortSide"
	LongSide         Step = "longSide"
	FromTheSide      Step = "fromTheSide"
	StayHome         Step = "stayHome"
	FreeTheRook      Step = "freeTheRook"
	SeventhRankTrick Step = "seventhRankTrick"
	HitWithTempo     Step = "hitWithTempo"
	SafeCorner       Step = "safeCorner"
	BishopAtDistance Step = "bishopAtDistance"
	StayTogether     Step = "stayTogether"
	AvoidCorner      Step = "avoidCorner"
)

// withCaptures lists the steps that a capture or a promotion can take.
var withCaptures = []Step{LeaveAMove, KeepPiecesSafe, BreakThrough, Forestall, KnightPromotion}

// tests says whether a move takes each step.
var tests = map[Step]func(turn) bool{
	Ladder:         func(t turn) bool { return t.byPiece() && t.InCheck() && t.box() < t.was.box() && t.isSafe() },
	ShrinkBox:      func(t turn) bool { return t.byPiece() && t.box() < t.was.box() && t.isSafe() && !t.isStalemate() },
	KingHelps:      func(t turn) bool { return t.nears(t.other.king) },
	RightCorner:    func(t turn) bool { return t.drivesTo(t.corners(t.bishopIsLight())) },
	LeaveAMove:     func(t turn) bool { return !t.isStalemate() },
	KeepPiecesSafe: func(t turn) bool { return t.isSafe() },

	Run: func(t turn) bool {
		return t.kind == rules.Pawn && t.To == t.own.pawn && t.own.outside(t.other.king) > 1
	},
	EnterSquare: func(t turn) bool { return t.byKing() && t.other.outside(t.To) <= 0 },
	KeySquare:   func(t turn) bool { return t.byKing() && t.keySquares().Has(t.To) && !t.keySquares().Has(t.From) },
	FarKeySquare: func(t turn) bool {
		return t.nears(t.farKeySquare()) && files(t.To, t.farKeySquare()) <= max(files(t.From, t.farKeySquare())-1, 0)
	},
	Opposition:        func(t turn) bool { return t.byKing() && inOpposition(t.To, t.other.king) },
	DistantOpposition: func(t turn) bool { return t.byKing() && inDistantOpposition(t.To, t.other.king) },
	Outflank: func(t turn) bool {
		return t.byKing() && t.advances() && files(t.To, t.other.king) > files(t.From, t.other.king)
	},
	KingFirst: func(t turn) bool { return t.byKing() },
	SpareMove: func(t turn) bool {
		return t.kind == rules.Pawn && t.own.king.Distance(t.other.king) == 2 && !t.InCheck()
	},
	SingleStep: func(t turn) bool {
		return t.kind == rules.Pawn && ranks(t.From, t.To) == 1 && apart(t.From.Rank(), t.own.lastRank) == 6
	},
	SaveSpareMoves:      func(t turn) bool { return t.byKing() },
	SeventhWithoutCheck: func(t turn) bool { return t.kind == rules.Pawn && t.To.Rank() == 6 && !t.InCheck() },
	StraightBack: func(t turn) bool {
		return t.byKing() && files(t.To, t.other.pawn) == 0 && t.To.Rank() > t.other.pawn.Rank()
	},
	GetInFront: func(t turn) bool {
		return t.byKing() && t.To.Rank() > t.other.pawn.Rank() && files(t.To, t.other.pawn) <= max(files(t.From, t.other.pawn)-1, 0)
	},
	AttackPawn: func(t turn) bool { return t.byKing() && t.attacksUnguardedPawn() },
	Shoulder:   func(t turn) bool { return t.byKing() && t.To.Distance(t.other.king) == 2 },
	Corner: func(t turn) bool {
		return t.nears(t.other.queening()) || t.byKing() && t.To.Distance(t.other.queening()) <= 1
	},
	BarCorner:  func(t turn) bool { return t.bars(t.own.queening()) },
	KnightFile: func(t turn) bool { return t.byKing() && t.keySquares().Has(t.To) },
	LockIn: func(t turn) bool {
		isCornered := fromEdge(t.other.king) == 0 && t.other.king.Rank() > t.other.pawn.Rank()
		return t.byKing() && isCornered && files(t.To, t.other.pawn) == 2 && ranks(t.To, t.other.king) <= 1
	},
	OtherPawn: func(t turn) bool {
		return t.kind == rules.Pawn && nearest(t.other.king, t.own.pawns&^t.To.Set()) <= t.other.king.Distance(t.From) && t.own.king.Distance(t.To) > 2
	},
	Race:      func(t turn) bool { return t.kind == rules.Pawn },
	CatchPawn: func(t turn) bool { return t.byKing() && t.other.outside(t.To) <= 0 },
	Escort: func(t turn) bool {
		return t.byKing() && t.To.Distance(t.own.queening()) <= t.From.Distance(t.own.queening()) && t.To.Distance(t.own.pawn) == 1 && files(t.To, t.own.pawn) == 1
	},
	TwoGoals: func(t turn) bool { return t.nears(t.own.pawn) && t.nears(t.other.queening()) },
	CriticalSquare: func(t turn) bool {
		return t.byKing() && ranks(t.To, t.other.pawn) == 0 && files(t.To, t.other.pawn) <= 3
	},
	MeetTheCapture: func(t turn) bool {
		return t.byKing() && t.To.Distance(t.own.pawn+rules.Square(16-32*(t.own.lastRank/7))) == 1
	},
	FromBehind: func(t turn) bool {
		return t.byKing() && t.To.Distance(t.other.pawn) == 1 && t.To.Distance(t.own.pawn) > 1
	},
	Triangulate: func(t turn) bool {
		return t.byKing() && t.To.Rank() <= t.From.Rank() && t.To.Rank() < t.own.pawn.Rank() && t.To.Distance(t.own.pawn) <= 2
	},
	Raid:             func(t turn) bool { return t.byKing() && nearest(t.To, t.other.pawns) < nearest(t.From, t.other.pawns) },
	Decoy:            func(t turn) bool { return t.kind == rules.Pawn && t.From == t.was.strong.pawn },
	LeavePawnGuarded: func(t turn) bool { return t.byKing() },
	BreakThrough: func(t turn) bool {
		return t.kind == rules.Pawn && t.Attackers(t.To.For(t.color), t.Turn())&t.Pieces(t.Turn(), rules.Pawn) != 0
	},
	BreakAtTwo: func(t turn) bool { return t.kind == rules.Pawn && (t.attacksFrom(t.To)&t.other.pawns).Count() == 2 },
	Forestall:  func(t turn) bool { return t.kind == rules.Pawn },
	KingToWing: func(t turn) bool { return t.nears(t.other.queening()) },

	BlockWithQueen: func(t turn) bool {
		return t.byPiece() && files(t.To, t.other.pawn) == 0 && t.To.Rank() < t.other.pawn.Rank() && t.isSafe()
	},
	CheckOrPin: func(t turn) bool {
		return t.byPiece() && t.isSafe() && (t.InCheck() || t.Targets(t.other.pawn.For(t.color)) == 0 && !t.isStalemate())
	},
	KingApproaches:  func(t turn) bool { return t.nears(t.other.pawn) && !t.isStalemate() },
	StalemateCorner: func(t turn) bool { return t.byKing() && t.To.Rank() == 0 && fromEdge(t.To) == 0 },
	ReachSeventh:    func(t turn) bool { return t.kind == rules.Pawn },
	KingBack:        func(t turn) bool { return t.nears(t.other.queening()) },
	RookBehindEnemy: func(t turn) bool {
		return t.byPiece() && files(t.To, t.other.pawn) == 0 && t.To.Rank() > t.other.pawn.Rank()
	},
	GainTempo:       func(t turn) bool { return t.byPiece() && t.InCheck() && t.isSafe() },
	CutOffRank:      func(t turn) bool { return t.byPiece() && t.isCutOffByRank() && t.isSafe() },
	CrossFirst:      func(t turn) bool { return t.byKing() && t.advances() },
	KnightPromotion: func(t turn) bool { return t.Promotion == rules.Knight },
	DominateKnight: func(t turn) bool {
		knight := t.other.piece
		isDiagonal := files(t.To, knight) == 2 && ranks(t.To, knight) == 2
		return t.byKing() && (t.To.Distance(knight) == 1 || isDiagonal || inOpposition(t.To, knight))
	},
	KnightInFront: func(t turn) bool {
		return t.byPiece() && (t.attacksFrom(t.To)|t.To.Set())&rules.FileSquares(t.other.pawn.File())&feature.RanksAhead(t.other.pawn, rules.White) != 0
	},
	KnightCheck: func(t turn) bool { return t.byPiece() && t.checksOrMay() },

	RookBehind: func(t turn) bool {
		return t.byPiece() && files(t.To, t.strong.pawn) == 0 && t.To.Rank() < t.strong.pawn.Rank() && t.isSafe()
	},
	CutOffFile: func(t turn) bool {
		return t.byPiece() && isBetween(t.other.king.File(), t.To.File(), t.own.pawn.File()) && t.isSafe()
	},
	KingToPawn:  func(t turn) bool { return t.nears(t.own.queening()) },
	KingToSixth: func(t turn) bool { return t.byKing() && t.To.Rank() == 5 },
	KingInFront: func(t turn) bool {
		return t.byKing() && t.To.Rank() > t.own.pawn.Rank() && files(t.To, t.own.pawn) == 0
	},
	DriveOff:   func(t turn) bool { return t.byPiece() && t.InCheck() && t.isSafe() },
	Bridge:     func(t turn) bool { return t.byPiece() && t.To.Rank() == 3 && files(t.To, t.From) == 0 },
	BlockCheck: func(t turn) bool { return t.byPiece() && t.was.InCheck() },
	WalkOut:    func(t turn) bool { return t.byKing() && t.To.Distance(t.own.pawn) <= 2 },
	ThirdRank:  func(t turn) bool { return t.byPiece() && t.To.Rank() == 5 && t.other.pawn.Rank() < 5 },
	CheckFromBehind: func(t turn) bool {
		return t.byPiece() && t.other.pawn.Rank() == 5 && t.To.Rank() <= t.other.king.Rank()-2
	},
	FromTheFront: func(t turn) bool {
		return t.byPiece() && t.To.Rank() >= t.other.pawn.Rank()+4 && (t.InCheck() || files(t.To, t.other.pawn) == 0)
	},
	KeepChecking: func(t turn) bool { return t.byPiece() && t.InCheck() && t.isSafe() },
	BackRank:     func(t turn) bool { return t.own.piece.Rank() == 7 && fromEdge(t.other.pawn) <= 1 && t.isSafe() },
	SwitchSides:  func(t turn) bool { return t.byPiece() && t.To.Rank() == 6 },
	ShortSide:    func(t turn) bool { return t.byKing() && t.isOnShortSide(t.To) },
	LongSide:     func(t turn) bool { return t.byPiece() && files(t.To, t.other.pawn) >= 4 },
	FromTheSide: func(t turn) bool {
		return t.byPiece() && ranks(t.To, t.other.pawn) == 0 && t.attacksFrom(t.To).Has(t.other.pawn)
	},
	StayHome:         func(t turn) bool { return t.own.king.Rank() == 6 && files(t.own.king, t.other.pawn) >= 6 && t.byKing() },
	FreeTheRook:      func(t turn) bool { return t.byPiece() && files(t.To, t.own.pawn) > 0 },
	SeventhRankTrick: func(t turn) bool { return t.kind == rules.Pawn && t.To.Rank() == 6 },
	HitWithTempo: func(t turn) bool {
		return t.byPiece() && t.isSafe() && (t.attacksFrom(t.To).Has(t.other.piece) || t.InCheck())
	},
	SafeCorner: func(t turn) bool {
		return t.byKing() && nearest(t.To, t.corners(!t.bishopIsLight())) < nearest(t.From, t.corners(!t.bishopIsLight()))
	},
	BishopAtDistance: func(t turn) bool { return t.byPiece() && t.isSafe() && t.To.Distance(t.other.king) >= 3 },
	StayTogether: func(t turn) bool {
		return t.own.piece.Distance(t.own.king) < max(t.was.weak.piece.Distance(t.was.weak.king), 2)
	},
	AvoidCorner: func(t turn) bool { return nearest(t.own.king, t.corners(true)|t.corners(false)) > 1 },
}
