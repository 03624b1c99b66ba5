/* Whether the build has a maker's tools, which are the inspector and hot reloading. A web page is
 * for players, who would have to download them. */
#ifndef PFI_GAME_TOOLS_H
#define PFI_GAME_TOOLS_H

#ifndef PFI_HAVE_TOOLS
#define PFI_HAVE_TOOLS 1
#endif

#endif
