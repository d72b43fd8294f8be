/** What happened (a tick history) and what was drawn from it (a recording), in primitive columns. */
@NullMarked
package lerpscope.recording;

import org.jspecify.annotations.NullMarked;
