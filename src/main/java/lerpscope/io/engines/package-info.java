/** Runs a Godot game with the recorder in it. */
@NullMarked
package lerpscope.io.engines;

import org.jspecify.annotations.NullMarked;
