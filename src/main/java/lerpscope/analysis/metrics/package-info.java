/** Stage 4: the measures of each track, taken in short windows so that a brief fault is not averaged away. */
@NullMarked
package lerpscope.analysis.metrics;

import org.jspecify.annotations.NullMarked;
