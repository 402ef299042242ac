/** What every route shares: who may ask, forms, templates, downloads and errors. */
@NullMarked
package frontier.web.http;

import org.jspecify.annotations.NullMarked;
