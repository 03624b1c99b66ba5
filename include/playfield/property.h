/* The custom properties that editors attach to maps, layers, tiles and objects. */
#ifndef PLAYFIELD_PROPERTY_H
#define PLAYFIELD_PROPERTY_H

#include "types.h"

PF_BEGIN_API

/* A set of properties sorted by name, or the items of a list in their order. NULL is empty.
 * It lives as long as the map or tileset that it came from. */
typedef struct pf_properties pf_properties;

/* What a property holds. */
typedef enum pf_property_type {
    PF_PROPERTY_STRING,
    PF_PROPERTY_INT,
    PF_PROPERTY_FLOAT,
    PF_PROPERTY_BOOL,
    PF_PROPERTY_COLOR,
    PF_PROPERTY_FILE,
    PF_PROPERTY_OBJECT,
    PF_PROPERTY_CLASS,
    PF_PROPERTY_LIST
} pf_property_type;

/* A record: one property. The fields that its type does not use are zero or "". */
typedef struct pf_property {
    const char *name; /* "" for an item of a list */
    pf_property_type type;
    const char *type_name; /* the editor's custom class or enum, if any */
    const char *string;    /* STRING; FILE, as a path that can be opened as the map's was;
                            * OBJECT, as the name of its LDtk level if that is another */
    double number;         /* INT, FLOAT; BOOL, as 0 or 1; OBJECT, as its id or 0 for none */
    pf_color color;
    const pf_properties *members; /* CLASS, LIST */
} pf_property;

/* How many there are. */
PF_API int pf_properties_count(const pf_properties *properties);
/* The one at `index`, from 0, or NULL if that is out of range. */
PF_API const pf_property *pf_properties_at(const pf_properties *properties, int index);
/* The one of that name, or NULL. */
PF_API const pf_property *pf_properties_find(const pf_properties *properties, const char *name);

/* Each gives `fallback` if the property is missing or holds another kind of value. An int, a float
 * and an object's id are numbers, and a file's path is a string. A string lasts as long as the
 * properties. */
PF_API double pf_properties_number(const pf_properties *properties, const char *name,
                                   double fallback);
PF_API bool pf_properties_bool(const pf_properties *properties, const char *name, bool fallback);
PF_API const char *pf_properties_string(const pf_properties *properties, const char *name,
                                        const char *fallback);
PF_API pf_color pf_properties_color(const pf_properties *properties, const char *name,
                                    pf_color fallback);

PF_END_API

#endif
