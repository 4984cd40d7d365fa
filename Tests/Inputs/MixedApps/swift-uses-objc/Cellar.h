#import <CoreData/CoreData.h>

@interface Cask : NSManagedObject
@property (nonatomic) NSInteger litres;
@end

@interface Cellar : NSObject
@property (nonatomic, strong) NSPersistentContainer *container;
- (Cask *)newestCask;
- (void)workWithBlock:(void (^)(NSManagedObjectContext *context))block;
@end
