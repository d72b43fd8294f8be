/** Draws a window's ticks again under a model of some bug, and scores how well that reproduces the recording. */
@NullMarked
package lerpscope.diagnosis.fit;

import org.jspecify.annotations.NullMarked;
