/** The tolerances and the few statistics that all stages share. */
@NullMarked
package lerpscope.analysis.numeric;

import org.jspecify.annotations.NullMarked;
