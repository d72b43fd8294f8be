/** Runs a browser game with the recorder in it. */
@NullMarked
package lerpscope.io.engines.web;

import org.jspecify.annotations.NullMarked;
