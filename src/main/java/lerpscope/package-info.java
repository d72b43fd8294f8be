/** Lerpscope: a workbench for the blend between a game's ticks. */
@NullMarked
package lerpscope;

import org.jspecify.annotations.NullMarked;
