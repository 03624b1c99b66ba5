/* Telling what a file is, and loading a template alone. */
#include "folder.h"

static void a_file_is_told_by_its_content(void **state)
{
    watched *watch = *state;
    const struct {
        const char *text;
        pf_file_kind kind;
    } cases[] = {
        {TMX, PF_FILE_MAP},
        {"\xef\xbb\xbf" TMJ "'layers':[", PF_FILE_MAP},
        {"<?xml version='1.0'?><!-- <map> --><tileset/>", PF_FILE_TILESET},
        {"{'name':'layers','grid':{'orientation':'isometric'},'tilewidth':2}", PF_FILE_TILESET},
        {"<template/>", PF_FILE_TEMPLATE},
        {"{'tileset':{'tilewidth':2},'object':{}}", PF_FILE_TEMPLATE},
        {"{'patterns':[]}", PF_FILE_WORLD},
        {"{'type':'world'}", PF_FILE_WORLD},
        {"GIF89a", PF_FILE_PICTURE},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("file", "%s", cases[i].text);
        assert_int_equal(pf_file_identify(watch->context, "file"), cases[i].kind);
    }
    assert_int_equal(pf_file_identify(watch->context, "tiles.png"), PF_FILE_PICTURE);
    assert_int_equal(watch->errors + watch->warnings, 0);
    write_text("file", "{'a':'\\");
    assert_int_equal(pf_file_identify(watch->context, "file"), PF_FILE_NONE);
    assert_one_error(watch, PF_ERROR_FORMAT, "file:1: ");
    assert_int_equal(pf_file_identify(watch->context, "gone"), PF_FILE_NONE);
    assert_one_error(watch, PF_ERROR_NOT_FOUND, "gone: no such file");
}

static void a_template_loads_as_a_map_of_its_object(void **state)
{
    watched *watch = *state;
    write_text("bat.tx", "<template>" TILES "<object name='bat' gid='3'/></template>");
    const pf_map *map = pf_template_load(watch->context, "bat.tx");
    assert_non_null(map);
    assert_int_equal(map->layers[0]->object_count, 1);
    const pf_object *bat = pf_map_layer_object(map->layers[0], 0);
    assert_string_equal(bat->name, "bat");
    assert_true(bat->shape == PF_SHAPE_TILE && bat->tile.id == 2);
    assert_vec2(bat->size, 2, 2);
    pf_map_release(map);
    write_text("bat.tx", "<template/>");
    assert_null(pf_template_load(watch->context, "bat.tx"));
    assert_one_error(watch, PF_ERROR_FORMAT, "bat.tx:1: the template has no object");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_file_is_told_by_its_content),
        folder_test(a_template_loads_as_a_map_of_its_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
