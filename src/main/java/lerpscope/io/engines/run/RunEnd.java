package lerpscope.io.engines.run;

import java.util.Optional;

/**
 * How a run of a game ended.
 *
 * @param error why it cannot pass, as a sentence
 * @param drift how a replay has left the play that it repeats
 */
public record RunEnd(Optional<String> error, Optional<String> drift) {}
