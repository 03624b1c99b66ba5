/* Pieces of LDtk projects, on the tiles of folder.h. */
#ifndef TESTS_IMPORT_LDTK_FILES_H
#define TESTS_IMPORT_LDTK_FILES_H

#include "folder.h"

/* Tileset 1 is tiles.png, and layer 2 an IntGrid. `layers` and `entities` are more definitions. */
#define DEFS(layers, entities)                                                                     \
    "'defs':{'tilesets':[{'uid':1,'identifier':'Art','relPath':'tiles.png','pxWid':8,"             \
    "'tileGridSize':2,'enumTags':[{'enumValueId':'Solid','tileIds':[5,99]}],"                      \
    "'customData':[{'tileId':5,'data':'lava'}]},{'uid':9,'embedAtlas':'LdtkIcons',"                \
    "'relPath':null}],'enums':[{'identifier':'Item','values':[{'id':'Key'},{'id':'Gem'}]}],"       \
    "'layers':[{'uid':2,'gridSize':1,'intGridValuesGroups':[{'uid':1,'identifier':'solid'}],"      \
    "'intGridValues':[{'value':7,'identifier':'Ice','color':'#00ffff','groupUid':1},"              \
    "{'value':1,'identifier':null,'color':'#ff0000','groupUid':0}]}" layers "],"                   \
    "'entities':[" entities "]}"
#define PROJECT(defs, levels) "{'jsonVersion':'1.5.3'," defs ",'levels':[" levels "]}"
#define PLAIN_DEFS DEFS("", "")

/* 4x2 pixels. Its layers go from the top down. */
#define LEVEL(name, fields, layers)                                                                \
    "{'identifier':'" name "','iid':'iid-" name "','pxWid':4,'pxHei':2," fields                    \
    "'layerInstances':[" layers "]}"
#define ONE_LEVEL(layers) PROJECT(PLAIN_DEFS, LEVEL("A", "", layers))

#define TILE_LAYER(side, fields, tiles)                                                            \
    "{'__identifier':'T','__type':'Tiles','__gridSize':" #side ",'__tilesetDefUid':1," fields      \
    "'gridTiles':[" tiles "]}"
#define VALUE_LAYER(fields)                                                                        \
    "{'__identifier':'V','__type':'IntGrid','__gridSize':1,'__cWid':4,'__cHei':2,"                 \
    "'layerDefUid':2," fields "}"
#define ENTITY_LAYER(entities)                                                                     \
    "{'__identifier':'E','__type':'Entities','__gridSize':2,'entityInstances':[" entities "]}"
#define FIELD(name, type, value)                                                                   \
    "{'__identifier':'" name "','__type':'" type "','__value':" value "}"

#endif
