/** What running and recording a game takes, whatever its engine. */
@NullMarked
package lerpscope.io.engines.run;

import org.jspecify.annotations.NullMarked;
