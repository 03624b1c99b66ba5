#include "folder.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

typedef struct bad_case {
    const char *text;
    pf_error error;
    const char *message;
} bad_case;

#define DATA(attributes, text)                                                                     \
    TMX TILES "<layer name='L' width='2' height='2'>\n<data " attributes ">" text                  \
              "</data></layer></map>"

static const bad_case bad_maps[] = {
    {"", PF_ERROR_FORMAT, "map:1: not a Tiled map: the file is empty"},
    {"hello", PF_ERROR_FORMAT, "neither XML nor a JSON object"},
    {"<html/>", PF_ERROR_FORMAT, "map:1: not a Tiled map: it holds \"html\""},
    {"<tileset/>", PF_ERROR_FORMAT, "this is a tileset, not a map"},
    {TMX "\n<layer", PF_ERROR_FORMAT, "map:2: the file is cut short"},
    {TMJ "\n'layers':[", PF_ERROR_FORMAT, "map:2: the file is cut short"},
    {TMJ "\n}", PF_ERROR_FORMAT, "map:2: bad JSON"},
    {TMJ "\n'layers':7}", PF_ERROR_FORMAT, "map:2: \"layers\" should be an array"},
    {"<!DOCTYPE map [<!ENTITY a 'aa'>]><map/>", PF_ERROR_FORMAT, "entities"},
    {"<map orientation='round'/>", PF_ERROR_FORMAT, "the orientation \"round\" is not supported"},
    {"<map tilewidth='0'/>", PF_ERROR_FORMAT, "the tilewidth of the map is 0"},
    {"<map tilewidth='99999'/>", PF_ERROR_LIMIT, "past the limit of 8192"},
    {"<map tilewidth='8' tileheight='8' width='99999' height='99999'/>", PF_ERROR_LIMIT,
     "99999x99999"},
    {TMX "\n<layer width='99999' height='99999'><data encoding='csv'>1</data></layer></map>",
     PF_ERROR_LIMIT, "map:2: layer"},
    {TMX "<layer width='1' height='99999999'><data encoding='csv'>1</data></layer></map>",
     PF_ERROR_LIMIT, "1x99999999"},
    {TMX TILES "<layer><data encoding='csv'><chunk x='200000000' width='1' "
               "height='1'>1</chunk></data></layer></map>",
     PF_ERROR_LIMIT, "from the origin"},
    {"\n<map tilewidth='eight'/>", PF_ERROR_FORMAT,
     "map:2: the tilewidth of the map is \"eight\", which is not a whole number"},
    {TMX "<objectgroup><object x='1e99'/></objectgroup></map>", PF_ERROR_LIMIT, "is 1e99"},
    {TMJ "'layers':[],'layers':[],\n'a':}", PF_ERROR_FORMAT, "map:2: bad JSON"},
    {TMJ "'layers':[\n],'layers':[\n7]}", PF_ERROR_FORMAT, "map:3: \"layer\" should be an object"},
    {TMJ "'layers':[{'data':[1],'width':2,'height':2}]}", PF_ERROR_FORMAT, "only 1 tiles"},
    {"<?xml version='1.0' encoding='KOI8-R'?>\n<map class='\xe9'/>", PF_ERROR_FORMAT,
     "map:2: bad XML or UTF-8"},
    {TMX "<objectgroup><object><polygon points='1,2 3'/></object></objectgroup></map>",
     PF_ERROR_FORMAT, "bad point"},
    {DATA("encoding='csv'", "\n1,1,\n1,9\n"), PF_ERROR_FORMAT,
     "map:4: layer \"L\": tile id 9 is out of range"},
    {TMJ "'layers':[{'name':'L','data':[1,\n1,\n9,\n1],'width':2,'height':2,'type':'tilelayer'}]}",
     PF_ERROR_FORMAT, "map:3: layer \"L\": tile id 9 is out of range"},
    {TMX "<objectgroup>\n<object gid='1'/></objectgroup></map>", PF_ERROR_FORMAT,
     "map:2: object \"\": tile id 1 is out of range"},
    {DATA("encoding='csv'", "1,1,1,4294967297"), PF_ERROR_FORMAT, "more than 32 bits"},
    {DATA("encoding='csv'", "1,1,1"), PF_ERROR_FORMAT, "only 3 tiles for its 2x2 cells"},
    {DATA("encoding='csv'", "1,1,1,1,1"), PF_ERROR_FORMAT, "more tiles than its 2x2 cells"},
    {DATA("encoding='csv'", "1,1,\n1,-1"), PF_ERROR_FORMAT,
     "map:3: layer \"L\": \"-1\" is not a tile id"},
    {DATA("encoding='hex'", "1"), PF_ERROR_FORMAT, "the encoding \"hex\" is unknown"},
    {DATA("encoding='base64'", "A*AA"), PF_ERROR_FORMAT, "not valid base64"},
    {DATA("encoding='base64' compression='lz4'", "AAAA"), PF_ERROR_FORMAT, "\"lz4\" is unknown"},
    {DATA("encoding='base64' compression='zlib'", "eJxj"), PF_ERROR_FORMAT, "cut short"},
    {DATA("encoding='base64' compression='zstd'", "KLUv/SAQ"), PF_ERROR_FORMAT, "cut short"},
    {TMX "<layer odd='1' mode='odd'/>\n<imagelayer><image source='gone.png'/></imagelayer></map>",
     PF_ERROR_NOT_FOUND, "map:2: gone.png: no such file"},
    {TMJ "'layers':[{'type':'imagelayer',\n'image':'tiles.tsx'}]}", PF_ERROR_FORMAT,
     "map:2: tiles.tsx: not a PNG, JPEG, GIF or BMP"},
    {TMX "<tileset firstgid='1' source='art'/></map>", PF_ERROR_IO, "map:1: art: a folder"},
    {TMX "<tileset firstgid='1' source='Art/ÉTÉ.tsx'/></map>", PF_ERROR_NOT_FOUND,
     "Art/ÉTÉ.tsx: no such file, but there is art/été.tsx"},
    {TMX "<tileset firstgid='1' source='art/été.tsx'/></map>", PF_ERROR_NOT_FOUND,
     "art/été.tsx:2: art/gone.png: no such file"},
    {TMX "<tileset source='tiles.tsx'/></map>", PF_ERROR_FORMAT, "no firstgid"},
    {TMX "<tileset firstgid='1'><image source='tiles.png'/></tileset></map>", PF_ERROR_FORMAT,
     "have no size"},
    {TMX "<tileset firstgid='1' source='./map'/></map>", PF_ERROR_FORMAT,
     "map:1: map includes itself"},
    {TMX "<tileset firstgid='1' source='self.tsx'/></map>", PF_ERROR_FORMAT,
     "self.tsx:1: self.tsx includes itself"},
    {TMX "<objectgroup><object template='self.tx'/></objectgroup></map>", PF_ERROR_FORMAT,
     "self.tx:1: self.tx includes itself"},
};

static void each_fault_gets_one_message(void **state)
{
    watched *watch = *state;
    write_text("art/été.tsx",
               "<tileset tilewidth='2' tileheight='2'>\n<image source='gone.png'/></tileset>");
    write_text("self.tsx", "<tileset source='self.tsx'/>");
    write_text("self.tx", "<template><object template='self.tx'/></template>");
    for (int i = 0; i < COUNT(bad_maps); i++) {
        write_text("map", "%s", bad_maps[i].text);
        assert_null(pf_map_load(watch->context, "map"));
        assert_one_error(watch, bad_maps[i].error, bad_maps[i].message);
    }
}

static void a_compression_bomb_stops_at_the_size_of_its_layer(void **state)
{
    watched *watch = *state;
    static uint8_t zeros[1 << 22];
    static uint8_t packed[1 << 13];
    static char base64[1 << 14];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, sizeof zeros), Z_OK);
    /* With its end cut off, reading all of it would give another message. */
    write_text("map", DATA("encoding='base64' compression='zlib'", "%s"),
               to_base64(packed, size / 2, base64));
    assert_null(pf_map_load(watch->context, "map"));
    assert_one_error(watch, PF_ERROR_FORMAT, "more tiles than its 2x2 cells");
}

static void deep_nesting_is_refused(void **state)
{
    watched *watch = *state;
    const struct {
        const char *start, *repeated, *message;
    } cases[] = {
        {TMX, "<group>", "groups are nested past the limit of 100"},
        {TMX, "<properties><property type='class'>", "properties are nested past the limit of 100"},
        {TMX, "<odd>", "elements are nested past the limit"},
        {TMJ "'odd':", "[", "nested past the limit"}};
    for (int i = 0; i < COUNT(cases); i++) {
        static char text[1 << 17];
        char *end = text + sprintf(text, "%s", cases[i].start);
        for (int depth = 0; depth < 3000; depth++)
            end += sprintf(end, "%s", cases[i].repeated);
        write_text("map", "%s", text);
        assert_null(pf_map_load(watch->context, "map"));
        assert_one_error(watch, PF_ERROR_LIMIT, cases[i].message);
    }
}

static void the_limits_can_be_set(void **state)
{
    (void)state;
    const struct {
        pf_context_desc limits;
        const char *message;
    } cases[] = {{{.max_file_bytes = 50}, "limit of 50 for a file"},
                 {{.max_json_bytes = 50}, "limit of 50 for JSON"},
                 {{.max_image_pixels = 31}, "tiles.tsx:1: tiles.png: a picture of 8x4"},
                 {{.max_map_cells = 3}, "2x2 cells"},
                 {{.max_nesting = 1}, "groups are nested past the limit of 1"}};
    write_text("map", TMJ "'layers':[{'type':'group','layers':[{'type':'group'}]}]}");
    for (int i = 0; i < COUNT(cases); i++) {
        watched watch;
        watch_begin(&watch, &cases[i].limits);
        assert_null(pf_map_load(watch.context, "map"));
        assert_one_error(&watch, PF_ERROR_LIMIT, cases[i].message);
        watch_end(&watch);
    }
}

static void write_rich_world(void)
{
    write_text("rich.tsj", "{'tilewidth':2,'tileheight':2,'image':'tiles.png','transparentcolor':'#"
                           "010203','terrains':[{'name':'t'}],"
                           "'wangsets':[{'colors':[{'name':'a'}],'wangtiles':[{'tileid':1,'wangid':"
                           "[1,0,0,0,0,0,0,0]}]}],"
                           "'tiles':[{'id':1,'terrain':[0,0,0,0],'animation':[{'tileid':2}],'"
                           "properties':{'a':1,'b':{'c':[1]}},"
                           "'objectgroup':{'objects':[{'polygon':[{'x':1}]}]}}]}");
    write_text(
        "rich.tx",
        "<template><tileset firstgid='1' source='rich.tsj'/><object gid='2' name='n'/></template>");
    write_text("m_0_0", TMX
               "<tileset firstgid='3' source='tiles.tsx'/><tileset firstgid='20'><tile "
               "id='3'><image source='tiles.png'/></tile></tileset>"
               "<group odd='1'>" LAYER(
                   "3,4,23,0") "<layer width='1' height='1'><data "
                               "encoding='base64'>AwAAAA==</data></layer></group>"
                               "<objectgroup><object template='rich.tx'><properties><property "
                               "name='z' type='file'>f</property></properties></object>"
                               "<object><text>t</text></object></objectgroup><imagelayer><image "
                               "source='tiles.png'/></imagelayer></map>");
    write_text("m_1_0",
               TMJ "'layers':[{'type':'tilelayer','chunks':[{'data':[1],'width':1,'height':1}]}]}");
    write_text("rich.world", "{'maps':[{'fileName':'m_0_0'}],'patterns':[{'regexp':'m_(.)_(.)'}]}");
}

static bool load_rich_world(pf_context *context)
{
    const pf_world *world = pf_world_load(context, "rich.world");
    bool loaded = world;
    for (int i = 0; loaded && i < world->entry_count; i++) {
        const pf_map *map = pf_world_load_map(world, i);
        loaded = map;
        pf_map_release(map);
    }
    pf_world_release(world);
    return loaded;
}

static void any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    write_rich_world();
    for (long attempt = 1;; attempt++) {
        watch->fail_at = watch->allocations + attempt;
        bool loaded = load_rich_world(watch->context);
        assert_int_equal(watch->live_blocks, 1);
        assert_int_equal(loaded, watch->allocations < watch->fail_at);
        if (loaded)
            break;
        watch->warnings = 0; /* of the maps that did load */
        assert_one_error(watch, PF_ERROR_MEMORY, "out of memory");
    }
}

static void a_file_may_be_cut_or_damaged_anywhere(void **state)
{
    watched *watch = *state;
    write_rich_world();
    const char *const paths[] = {"rich.tsj", "rich.tx", "m_0_0", "m_1_0", "rich.world"};
    uint64_t seed = 7;
    for (int i = 0; i < COUNT(paths); i++) {
        char text[1024];
        size_t size = read_bytes(paths[i], text, sizeof text);
        for (size_t at = 0; at < size; at++) {
            write_bytes(paths[i], text, at);
            watch->errors = 0;
            assert_false(load_rich_world(watch->context));
            assert_int_equal(watch->errors, 1);
            char original = text[at];
            text[at] = "09-x\"[{ "[random_int(&seed, 0, 7)];
            write_bytes(paths[i], text, size);
            text[at] = original;
            bool loaded = load_rich_world(watch->context);
            assert_int_equal(watch->errors, loaded ? 1 : 2);
        }
        write_bytes(paths[i], text, size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(each_fault_gets_one_message),
        folder_test(a_compression_bomb_stops_at_the_size_of_its_layer),
        folder_test(deep_nesting_is_refused),
        folder_test(the_limits_can_be_set),
        folder_test(any_allocation_may_fail),
        folder_test(a_file_may_be_cut_or_damaged_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
