/** A recording and its findings, kept up to date while a game writes the file. */
@NullMarked
package lerpscope.document.follow;

import org.jspecify.annotations.NullMarked;
