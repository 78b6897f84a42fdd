package dev.cardinal.pairs;

import java.util.List;

/**
 * The pairs that a player who sees the whole deck can lay down in one round. Immutable.
 *
 * @param coins those left after the pairs of earlier rounds
 * @param drawn the two cards of the round
 * @param byPrice the pairs that cost 0, 1 and 2 coins, each list in the order they came on offer
 */
public record Offer(int coins, List<Integer> drawn, List<List<List<Integer>>> byPrice) {}
