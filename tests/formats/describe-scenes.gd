# Runs each scene in res://scenes in a world of its own, and prints its nodes as lines of JSON: at
# the start, and after each half second.
extends SceneTree

const STEPS_PER_REPORT = 30
const REPORTS = 4

var scenes = {}
var steps = 0


func _initialize():
	var folder = Directory.new()
	folder.open("res://scenes")
	folder.list_dir_begin(true)
	var file = folder.get_next()
	while file:
		var viewport = Viewport.new()
		viewport.size = Vector2(1024, 600)
		viewport.world_2d = World2D.new()
		scenes[file.get_basename()] = load("res://scenes/" + file).instance()
		viewport.add_child(scenes[file.get_basename()])
		root.add_child(viewport)
		file = folder.get_next()


func describe_value(node, value):
	if value is NodePath:
		return {"node": node.get_node(value).name if value else null}
	if value is Color:
		return {"color": value.to_html(false)}
	return {"float": value} if value is float else value


func describe(node, scene, nodes):
	var entry = {"class": node.get_class(), "visible": node.is_visible_in_tree(), "meta": {}}
	entry["at"] = [node.global_position.x, node.global_position.y, node.global_rotation]
	for name in node.get_meta_list():
		entry["meta"][name] = describe_value(node, node.get_meta(name))
	if node is Area2D:
		entry["holds"] = []
		for body in node.get_overlapping_bodies():
			entry["holds"].append(body.name)
	if node is Sprite and node.texture:
		var size = node.texture.get_size() * node.scale
		entry["size"] = [size.x, size.y]
	nodes[str(scene.get_path_to(node))] = entry
	for child in node.get_children():
		describe(child, scene, nodes)
	return nodes


func _iteration(_delta):
	if steps % STEPS_PER_REPORT == 0:
		for name in scenes:
			print(to_json({"scene": name, "nodes": describe(scenes[name], scenes[name], {})}))
	steps += 1
	if steps > STEPS_PER_REPORT * REPORTS:
		quit()
