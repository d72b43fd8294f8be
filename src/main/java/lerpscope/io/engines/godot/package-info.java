/** The Godot recorder, and running a Godot game with it. */
@NullMarked
package lerpscope.io.engines.godot;

import org.jspecify.annotations.NullMarked;
