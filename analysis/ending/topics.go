package ending

import (
	"kibitz/analysis/feature"
	"kibitz/engine/rules"
)

type (
	material = []string
	steps    = []Step
)

var (
	mating       = steps{ShrinkBox, KingHelps, LeaveAMove, KeepPiecesSafe}
	escorting    = steps{KeySquare, Outflank, Opposition, DistantOpposition, FarKeySquare, SpareMove, KingFirst, Run}
	holding      = steps{Opposition, StraightBack, DistantOpposition, GetInFront, AttackPawn}
	queenSteps   = steps{BlockWithQueen, CheckOrPin, KingApproaches, LeaveAMove}
	againstQueen = steps{StalemateCorner, ReachSeventh, Escort}
)

var topics = []topic{
	{"ladder-mate", material{"KRRvK", "KQRvK"}, nil, steps{Ladder, ShrinkBox, LeaveAMove, KeepPiecesSafe}, nil},
	{"queen-mate", material{"KQvK"}, nil, mating, nil},
	{"rook-mate", material{"KRvK"}, nil, mating, nil},
	{"stopping-pawns", material{"KPvK"}, isChase, steps{Run, Shoulder}, steps{EnterSquare, GetInFront}},
	{"key-squares", material{"KPvK"}, isEscorted, escorting, steps{Opposition, GetInFront, AttackPawn}},
	{"opposition", material{"KPvK"}, func(s scene) bool { return isEscorted(s) && s.kingsMay(inOpposition) }, append(steps{Outflank, Opposition}, escorting...), holding},
	{"holding-pawn-ending", material{"KPvK"}, isLastStand, append(steps{SeventhWithoutCheck}, escorting...), holding},
	{"rook-pawn", material{"KPvK"}, func(s scene) bool { return fromEdge(s.strong.pawn) == 0 && !isChase(s) },
		steps{Run, KnightFile, BarCorner, Shoulder}, steps{LockIn, Corner, AttackPawn}},
	{"two-pawns", material{"KPPvK"}, nil, steps{OtherPawn, Opposition, LeaveAMove, KingFirst, SpareMove}, steps{AttackPawn, Opposition, Corner}},
	{"pawn-race", material{"KPvKP"}, isRace, steps{Race, CatchPawn, Shoulder, Escort}, nil},
	{"queen-against-pawn", material{"KQvKP"}, func(s scene) bool { return isQueening(s) && fromEdge(s.weak.pawn)%2 == 1 }, queenSteps, againstQueen},
	{"wrong-bishop", material{"KBPvK", "KBPPvK"}, isWrongBishop, steps{BarCorner, KnightFile, Run, Shoulder}, steps{Corner, AttackPawn}},
	{"rook-behind", material{"R"}, isRookBehind, steps{RookBehind, CutOffFile, KingToPawn}, steps{RookBehind, GetInFront}},
	{"philidor-position", material{"KRPvKR"}, isPhilidor, steps{KingToSixth, DriveOff, CutOffFile}, steps{ThirdRank, CheckFromBehind, RookBehind, GetInFront}},
	{"lucena", material{"KRPvKR"}, isLucena, steps{DriveOff, Bridge, BlockCheck, CutOffFile, WalkOut}, steps{LongSide, KeepChecking, GetInFront}},
	{"blocked-pawns", material{"KPvKP"}, isBlocked, steps{CriticalSquare, Opposition, Shoulder, MeetTheCapture, DistantOpposition}, nil},
	{"distant-opposition", material{"KPvK", "KPvKP"}, isDistant, append(steps{DistantOpposition}, escorting...), append(steps{DistantOpposition}, holding...)},
	{"zugzwang", material{"P"}, isStandOff, steps{SingleStep, SpareMove, Opposition, SaveSpareMoves}, nil},
	{"outside-passed-pawn", material{"P"}, isOutside, steps{Raid, Decoy, Opposition}, steps{EnterSquare, Opposition, AttackPawn}},
	{"protected-passed-pawn", material{"P"}, isProtected, steps{Opposition, Raid, LeavePawnGuarded, Run}, steps{EnterSquare, Opposition, DistantOpposition}},
	{"breakthrough", material{"P"}, isBreakthrough, steps{BreakAtTwo, BreakThrough, Run}, steps{Forestall, KingToWing}},
	{"rook-against-pawn", material{"KRvKP"}, nil, steps{KingBack, RookBehindEnemy, GainTempo}, steps{KnightPromotion, Shoulder, Escort, Race}},
	{"fifth-rank", material{"KRvKP"}, func(s scene) bool { return s.weak.king.Rank() >= 5 },
		steps{CutOffRank, KingBack, RookBehindEnemy}, steps{CrossFirst, Shoulder, Race}},
	{"cutting-off", material{"KRPvKR"}, isCutOff, steps{CutOffFile, CutOffRank, KingToPawn, RookBehind}, steps{FromTheFront, GetInFront, KeepChecking}},
	{"back-rank-defence", material{"KRPvKR"}, isBackRank, steps{SwitchSides, DriveOff, LeaveAMove}, steps{BackRank, Corner, KeepChecking}},
	{"queen-against-rook-pawn", material{"KQvKP"}, func(s scene) bool { return isQueening(s) && fromEdge(s.weak.pawn) == 0 }, queenSteps, againstQueen},
	{"queen-against-bishop-pawn", material{"KQvKP"}, func(s scene) bool { return isQueening(s) && fromEdge(s.weak.pawn) == 2 }, queenSteps, againstQueen},
	{"trebuchet", material{"KPvKP"}, isTrebuchet, steps{FromBehind, MeetTheCapture, Opposition, Shoulder}, nil},
	{"reti", material{"KPvKP"}, isReti, steps{Run, Shoulder, CatchPawn}, steps{TwoGoals, EnterSquare, Race}},
	{"triangulation", material{"KPPvKP"}, isTriangle, steps{Triangulate, Opposition, Raid, KingFirst}, steps{Opposition, StraightBack, GetInFront}},
	{"knight-against-pawn", material{"KPvKN"}, nil, steps{DominateKnight, Run, Shoulder}, steps{KnightInFront, KnightCheck, GetInFront}},
	{"short-side", material{"KRPvKR"}, isShortSide, steps{DriveOff, CutOffFile, KingInFront}, steps{ShortSide, RookBehind, LongSide, KeepChecking}},
	{"vancura", material{"KRPvKR"}, isVancura, steps{FreeTheRook, SeventhRankTrick, KingToPawn}, steps{FromTheSide, StayHome, KeepChecking, RookBehind}},
	{"rook-against-bishop", material{"KRvKB"}, nil, steps{HitWithTempo, Opposition, KingHelps}, steps{SafeCorner, BishopAtDistance}},
	{"rook-against-knight", material{"KRvKN"}, nil, steps{DominateKnight, HitWithTempo, KingHelps}, steps{StayTogether, AvoidCorner}},
	{"two-bishops-mate", material{"KBBvK"}, hasBothColours, mating, nil},
	{"bishop-knight-mate", material{"KBNvK"}, nil, append(steps{RightCorner}, mating...), nil},
}

// isChase is a pawn that is on its own, with the other king near the edge of its square.
func isChase(s scene) bool {
	a, chaser := s.strong, s.weak.king
	isAlone := a.king.Distance(a.pawn) >= 3 && a.king.Distance(a.queening()) > chaser.Distance(a.queening())
	return isAlone && a.outside(chaser) >= 0 && a.outside(chaser) <= 2
}

func isEscorted(s scene) bool {
	return fromEdge(s.strong.pawn) > 0 && !isChase(s) && s.strong.outside(s.weak.king) <= 1
}

// isInFront reports whether the weak king stands on the pawn's way, or beside it.
func isInFront(s scene) bool {
	return files(s.weak.king, s.strong.pawn) <= 1 && s.weak.king.Rank() > s.strong.pawn.Rank()
}

func isLastStand(s scene) bool {
	a := s.strong
	return isEscorted(s) && isInFront(s) && a.pawn.Rank() >= 4 && a.king.Rank() <= a.pawn.Rank() && a.king.Distance(a.pawn) == 1
}

func isDistant(s scene) bool {
	isLonePawn := s.weak.pawns == 0 && isEscorted(s) && isInFront(s) && s.strong.pawn.Rank() >= 2
	isFit := isLonePawn || isBlocked(s) && s.strong.king.Rank() < s.weak.king.Rank()
	return isFit && files(s.strong.king, s.weak.king) <= 1 && !s.kingsMay(inOpposition) && s.kingsMay(inDistantOpposition)
}

func isBlocked(s scene) bool { return s.blocked() != 0 }

func isTrebuchet(s scene) bool {
	isRound := s.strong.king.Rank() >= s.strong.pawn.Rank() && s.weak.king.Rank() <= s.weak.pawn.Rank()
	return isBlocked(s) && isRound && s.strong.king.Distance(s.weak.pawn) <= 2 && s.weak.king.Distance(s.strong.pawn) <= 2
}

func isRace(s scene) bool { return s.strong.passed != 0 && s.weak.passed != 0 }

// isReti is a king that seems too late for the enemy pawn, and whose own seems caught.
func isReti(s scene) bool {
	late, caught := s.strong.outside(s.weak.king), s.weak.outside(s.strong.king)
	return isRace(s) && late >= 2 && late <= 4 && caught <= 0 && s.weak.pawn.Rank() <= 3 && s.weak.king.Distance(s.weak.pawn) >= 3
}

// isStandOff is kings in contact by blocked pawns, with pawn moves left elsewhere.
func isStandOff(s scene) bool {
	hasMoves := (s.strong.pawns<<8|s.weak.pawns>>8)&^(s.strong.pawns|s.weak.pawns) != 0
	return s.strong.passed|s.weak.passed == 0 && hasMoves && s.strong.king.Distance(s.weak.king) <= 2 && nearest(s.strong.king, s.blocked()) <= 2
}

func isOutside(s scene) bool {
	pawn := s.strong.pawn
	rest := (s.strong.pawns | s.weak.pawns) &^ s.weak.passed &^ pawn.Set()
	for other := range rest.All() {
		if files(other, pawn) < 3 {
			return false
		}
	}
	isFarther := s.weak.passed == 0 || fromEdge(pawn) < fromEdge(s.weak.pawn)
	return s.strong.passed != 0 && rest != 0 && fromEdge(pawn) <= 1 && isFarther && s.strong.outside(s.weak.king) <= 1
}

func isProtected(s scene) bool {
	pawn := s.strong.pawn
	return s.strong.passed != 0 && s.blocked()&feature.AdjacentFiles(pawn)&rules.RankSquares(pawn.Rank()-1) != 0
}

func isTriangle(s scene) bool {
	a, fixed := s.strong, s.blocked().First()
	isNear := a.king.Distance(a.pawn) <= 2 && s.weak.king.Distance(a.pawn) <= 2 && s.weak.king.Rank() > a.pawn.Rank()
	return a.passed != 0 && s.blocked() != 0 && files(a.pawn, fixed) == 2 && a.pawn.Rank() >= 4 && isNear
}

// isBreakthrough is advanced pawns side by side, none passed yet, and far from the other king.
func isBreakthrough(s scene) bool {
	var front rules.Squares
	for pawn := range s.strong.pawns.All() {
		if pawn.Rank() >= 3 && files(pawn, s.strong.pawn) <= 2 {
			front |= pawn.Set()
		}
	}
	return s.strong.passed == 0 && s.strong.pawn.Rank() >= 4 && front.Count() >= 2 && front&^s.blocked() != 0 && nearest(s.weak.king, front) >= 3
}

func isQueening(s scene) bool {
	return s.weak.pawn.Rank() <= 2 && s.weak.king.Distance(s.weak.pawn) <= 2
}

func isWrongBishop(s scene) bool {
	a := s.strong
	return fromEdge(a.pawn) == 0 && a.pawns&^rules.FileSquares(a.pawn.File()) == 0 && a.piece.Light() != a.queening().Light()
}

func hasBothColours(s scene) bool {
	return (s.Pieces(s.color, rules.Bishop) & rules.LightSquares).Count() == 1
}

// isRookBehind is a passed pawn far from both kings, and so a matter for the rooks.
func isRookBehind(s scene) bool {
	a := s.strong
	return a.passed != 0 && a.pawn.Rank() >= 3 && a.king.Distance(a.pawn) >= 3 && files(s.weak.king, a.pawn) >= 3
}

func isPhilidor(s scene) bool {
	a := s.strong
	return isInFront(s) && s.weak.king.Rank() >= 6 && a.pawn.Rank() >= 3 && a.pawn.Rank() <= 5 && a.king.Rank() <= 4 && a.king.Distance(a.pawn) <= 2
}

func isLucena(s scene) bool {
	a := s.strong
	isSheltered := a.king.Rank() >= 6 && a.king.Rank() > a.pawn.Rank() && a.king.Distance(a.pawn) == 1
	return fromEdge(a.pawn) > 0 && (isSheltered || a.pawn.Rank() == 6 && a.king.Distance(a.pawn) <= 2) && files(s.weak.king, a.pawn) >= 2
}

func isCutOff(s scene) bool {
	a := s.strong
	return fromEdge(a.pawn) > 0 && a.pawn.Rank() <= 4 && files(s.weak.king, a.pawn) >= 2 && a.king.Distance(a.pawn) <= 2 && a.king.Rank() <= 4
}

func isBackRank(s scene) bool {
	a := s.strong
	isUp := a.king.Rank() == 5 && a.king.Distance(a.pawn) == 1 && a.pawn.Rank() >= 4
	isPassive := s.weak.piece.Rank() == 7 && a.pawn.Rank() == 5
	return isInFront(s) && s.weak.king.Rank() == 7 && isUp && (fromEdge(a.pawn) <= 1 || isPassive)
}

func isShortSide(s scene) bool {
	a := s.strong
	isUp := a.king.Rank() >= 5 && a.king.Distance(a.pawn) == 1 && a.pawn.Rank() >= 4 && a.pawn.Rank() <= 5
	return fromEdge(a.pawn) >= 2 && isUp && files(s.weak.king, a.pawn) <= 2 && s.weak.king.Rank() >= 6 && !isBackRank(s)
}

func isVancura(s scene) bool {
	a := s.strong
	isAhead := files(a.piece, a.pawn) == 0 && a.piece.Rank() > a.pawn.Rank()
	return fromEdge(a.pawn) == 0 && a.pawn.Rank() >= 4 && isAhead && files(s.weak.king, a.pawn) >= 4 && s.weak.king.Rank() >= 5
}
